import type { Field, Room, SettingsOf } from '@fliperama/game-loop'
import { POOL_FIELDS } from '../tuning.ts'

export const TRAINING_FIELDS = {
  questions: { kind: 'number', min: 5, max: 60, step: 1, initial: 12 },
  speed: POOL_FIELDS.speed,
  aim: { ...POOL_FIELDS.aim, initial: true },
} as const satisfies Record<string, Field>
export type Settings = SettingsOf<typeof TRAINING_FIELDS>

/** One question in this many is wanted at the panel. */
export const PANEL_EVERY = 3
/** The pool gets fuller in each third of the match. */
export const OPTIONS_BY_THIRD = [4, 5, 6] as const
export const ROOM = { optionLetters: 10, textLetters: 220, pictures: true, several: true }
export const MOST_OPTIONS: Room['options'] = OPTIONS_BY_THIRD[2]

/** While she reads, trecos are large and slow. Up to `few` have a quarter of the pool each. */
export const READING = { few: 4, sizeOfFew: 0.31, sizeOfMany: 0.27, shareOfSpeed: 0.14 }

/** The kinds that carry options, then the two that do not. */
export const CARRIERS = 8
export const MINNOW = CARRIERS
export const KING = CARRIERS + 1

/** A hit is worth `points` for each level down to the treco's own. */
export const CHASES = {
  chosen: { size: 0.19, bombSize: 0.07, sinkSpeed: 2.5, points: 20 },
  shoal: { size: 0.11, bombSize: 0.36, sinkSpeed: 3, points: 5 },
  king: { size: 0.34, bombSize: 0.07, sinkSpeed: 2.5, points: 30 },
}
export const SPARE_BOMBS = 2
export const SHOAL_TRECOS = 10
/** After each hit the king comes back deeper, smaller and faster. */
export const KING_LIVES = [
  { level: 2, size: CHASES.king.size, haste: 1 },
  { level: 3, size: 0.26, haste: 1.2 },
  { level: 4, size: 0.19, haste: 1.4 },
] as const
/** Beyond one for each of his lives, for a match with every answer right. */
export const MOST_SPARE_KING_BOMBS = 4
/** A bomb this near a treco's centre is worth double. */
export const BULLSEYE_LEMBAS = 0.04

/** The share of `speed` at which a chased treco flees. It follows her aim, and never her answers. */
export const PACE = { first: 0.7, least: 0.15, most: 1.5, cleanHit: 0.15, escape: -0.3 }

export const ANSWER_POINTS = { right: 100, eachInARow: 20, mostInARow: 5 }

export const TICKS = {
  /** Trecos take no choice while they arrive, since a press then was meant for the last bomb. */
  arrival: 30,
  found: 70,
  missed: 55,
  /** The least that a lesson stays. */
  lesson: 90,
  shown: 170,
  /** Between two bombs, so that a double tap spends one. */
  reload: 24,
  rest: 60,
  king: 130,
  party: 150,
}
