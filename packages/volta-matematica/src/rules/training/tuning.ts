import type { Field, Room, SettingsOf } from '@fliperama/game-loop'

export const oneTo = (last: number): number[] =>
  Array.from({ length: last }, (_, index) => index + 1)

export const FIELDS = {
  gates: { kind: 'flag', initial: true },
  pace: { kind: 'choice', options: ['normal', 'calmo', 'livre'], initial: 'normal' },
  obstacles: { kind: 'flag', initial: true },
} as const satisfies Record<string, Field>
export type Settings = SettingsOf<typeof FIELDS> & {
  questions: number
  /** In a turn: whether a question that is open when the time is up may be finished. */
  overtime?: boolean
}

/** What a sign can hold and a phone can show above the road. Anything larger is asked at a toll. */
export const GATES_ROOM: Room = { options: 3, optionLetters: 10, textLetters: 70 }

// The course

export const TYPED_PER_STATION = { withGates: 3, alone: 5 }
export const STRETCH_UNITS = 56
export const APPROACH_UNITS = 84
/** From the start of a stretch: after a boost has ended, and before the next question. */
export const OBSTACLES_UNITS = [30, 44]
/** With no time limit, the car waits this far from the gates. */
export const WAITING_UNITS = 14
/** The car stops this far from a toll's barrier. */
export const BARRIER_UNITS = 7
/** On the way to a toll. Each row is in one lane, beside that of the row before. */
export const COIN_ROWS_UNITS = [
  [24, 28, 32],
  [46, 50],
  [64, 68],
]

/** A second more than the 6 and the 12 promised, to change lanes in. */
export const PACES = {
  normal: { unitsPerSecond: 12, approachSeconds: 7, waits: false },
  calmo: { unitsPerSecond: 9, approachSeconds: 13, waits: false },
  livre: { unitsPerSecond: 9, approachSeconds: 13, waits: true },
}
export const CAR = {
  rushUnitsPerSecond: 44,
  sidewaysUnitsPerSecond: 13,
  speedGainPerTick: 1.2,
  speedFactors: { sprint: 1.8, boost: 1.7, slowed: 0.5, crashed: 0.5, reserve: 0.75 },
}

export const TICKS = {
  boost: 72,
  slowed: 90,
  crashed: 90,
  /** The accelerator is ignored this long, since so early a press was not meant for the question. */
  reading: 24,
  refuelling: 45,
  /** The shortest time that a lesson stays on screen. */
  lesson: 90,
  celebration: 180,
}

export const FUEL_PERCENT = { full: 100, gate: 8, typed: 17 }
export const POINTS = { panel: 100, gate: 50, secondSaved: 5, coin: 5, collision: -10 }
export const BONUS_SECONDS = 6

// The projector's modes

export const PROJECTED = { gates: true, pace: 'normal', obstacles: true } as const

/** The road between two stops has no gates, so it is longer and has more obstacles. */
export const TOGETHER_STRETCH_UNITS = 130
export const TOGETHER_OBSTACLES_UNITS = [32, 48, 64, 80, 96, 112]

export const TURN_SECONDS = 45
/** One gate only, so that a slow pupil too reaches a station, where recall is seen. */
export const TURN_LEG = { gates: 1, typed: 3 }
/** A turn has more legs than the fastest pupil can drive. */
export const TURN_LEGS = 6
