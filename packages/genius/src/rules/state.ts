import {
  ALARM_BLINKS,
  ALARM_TICKS,
  COLOURS,
  type Colour,
  PRESS_LIGHT_TICKS,
  tempoFor,
} from './tuning.ts'

export type Phase =
  /** The breath before a round. */
  | { phase: 'waiting' }
  | { phase: 'showing' }
  | { phase: 'repeating'; repeated: number }
  | { phase: 'alarm' | 'over'; due: Colour; pressed: Colour }

export type State = Phase & {
  tick: number
  phaseBeganAt: number
  sequence: Colour[]
  /** The longest sequence repeated. */
  score: number
  lastPress: { colour: Colour; at: number } | null
}

export type Event =
  { type: 'light'; colour: Colour; ticks: number } | { type: 'alarm'; ticks: number }

export const ticksInPhase = (state: State): number => state.tick - state.phaseBeganAt

/** Where the playback is: which step of the sequence, and how many ticks into that step. */
export function playbackPosition(state: State): { step: number; ticks: number } {
  const { lightTicks, gapTicks } = tempoFor(state.sequence.length)
  const stepTicks = lightTicks + gapTicks
  const elapsed = ticksInPhase(state)
  return { step: Math.floor(elapsed / stepTicks), ticks: elapsed % stepTicks }
}

export function litColours(state: State): readonly Colour[] {
  switch (state.phase) {
    case 'showing': {
      const { step, ticks } = playbackPosition(state)
      const lit = ticks < tempoFor(state.sequence.length).lightTicks
      return lit ? state.sequence.slice(step, step + 1) : []
    }
    case 'alarm': {
      const blinkTicks = ALARM_TICKS / ALARM_BLINKS
      return ticksInPhase(state) % blinkTicks < blinkTicks / 2 ? COLOURS : []
    }
    case 'over':
      return []
    default: {
      const press = state.lastPress
      return press && state.tick - press.at < PRESS_LIGHT_TICKS ? [press.colour] : []
    }
  }
}
