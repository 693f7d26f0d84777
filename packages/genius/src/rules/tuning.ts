export const COLOURS = ['green', 'red', 'yellow', 'blue'] as const
export type Colour = (typeof COLOURS)[number]

export const TONE_HERTZ: Record<Colour, number> = { green: 415, red: 310, yellow: 252, blue: 209 }
export const ALARM_HERTZ = 110

export interface Tempo {
  lightTicks: number
  gapTicks: number
}

/** Even the fastest tempo keeps a light under three flashes a second. */
export function tempoFor(length: number): Tempo {
  if (length <= 5) return { lightTicks: 25, gapTicks: 7 }
  if (length <= 13) return { lightTicks: 19, gapTicks: 6 }
  return { lightTicks: 16, gapTicks: 5 }
}

export const ROUND_DELAY_TICKS = 48
/** Long enough that hammering one pad cannot flash it more than three times a second. */
export const PRESS_LIGHT_TICKS = 20
export const ALARM_TICKS = 90
export const ALARM_BLINKS = 3
