import { createRandom, type Random } from '@fliperama/game-loop'
import type { Draft } from '../draft.ts'
import { type Form, form, range } from '../forms.ts'

/**
 * A form with too many numbers for an item to hold, such as a chart's. Its item is one of `cases`
 * and a seed, so once released it must take the same things from `random`, in the same order.
 */
export const seeded = <Case>(
  cases: readonly Case[],
  write: (one: Case, random: Random) => Draft,
): Form =>
  form({ one: cases, seed: range(0, 999) }, ({ one, seed }) => write(one, createRandom(seed)))

/** Different whole numbers from `least` to `most`, in any order. */
export const differing = (random: Random, count: number, least: number, most: number): number[] =>
  random.shuffle(Array.from({ length: most - least + 1 }, (_, at) => least + at)).slice(0, count)
