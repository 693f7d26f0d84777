import type { Field, Room, SettingsOf } from '@fliperama/game-loop'
import { CLASSIC_FIELDS, COLOURS } from '../tuning.ts'

export const TRAINING_FIELDS = {
  questions: { kind: 'number', min: 5, max: 60, step: 1, initial: 12 },
  speed: CLASSIC_FIELDS.speed,
} as const satisfies Record<string, Field>
export type Settings = SettingsOf<typeof TRAINING_FIELDS>

export const ROOM: Room = {
  options: COLOURS.length,
  optionLetters: 12,
  textLetters: 220,
  pictures: true,
  order: true,
}

/** The most questions that write one phrase. The last of them is wanted at the panel. */
export const PHRASE_QUESTIONS = 3
/** How many notes open a phrase, before her answers add theirs. It follows her memory alone. */
export const LEAD_NOTES = { first: 1, least: 1, most: 4 }
/** After this many wrong notes the match goes on without the tune. */
export const MOST_SLIPS = 2

export const MOST_SEATS = 5
/** How many of each a match draws its band and its song's name from. */
export const CAST = { animals: 8, styles: 4, nicknames: 8 }

export const BAR_BEATS = 8
/** The beats of a bar that a phrase's notes fall on, by its length. */
export const RHYTHMS = [
  [],
  [0],
  [0, 4],
  [0, 3, 4],
  [0, 2, 3, 6],
  [0, 2, 3, 4, 6],
  [0, 1, 2, 3, 4, 6],
  [0, 1, 2, 3, 4, 5, 6],
]
export const SOLO_BARS = 3

export const POINTS = { right: 100, note: 10, flawless: 50 }

export const TICKS = {
  /** New options take no press until her hands have been still for this long. */
  stillHands: 30,
  solved: 55,
  missed: 80,
  /** The least that a lesson stays. */
  lesson: 90,
  /** The toy turns round again, and she looks at it. */
  ready: 40,
  slipped: 70,
  repeated: 50,
  /** No pad can flash three times a second at this pace. */
  beat: 21,
  beatLight: 16,
  /** Nor can it when she drums on two of them. */
  betweenSoloNotes: 11,
  /** The show cannot be skipped by a press that was meant for something else. */
  beforeSkip: 90,
}
