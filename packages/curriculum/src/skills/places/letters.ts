import type { Draft } from '../../draft.ts'
import { range } from '../../forms.ts'

export const LETTERS = ['A', 'B', 'C', 'D']

/** Which of the four letters is right. */
export const PLACE = range(0, LETTERS.length - 1)

/** Chooses what is only scenery, and lays it out. */
export const SEED = range(0, 9999)

/** A wrong thing to point at, and why a pupil would. */
export type Wrong<Item> = readonly [item: Item, cause: string]

/** Names the right one and three wrong ones A to D, for a figure that shows all four. */
export function lettered<Item>(right: Item, wrongs: readonly Wrong<Item>[], place: number) {
  const others = wrongs.slice(0, LETTERS.length - 1)
  const letterAt = (offset: number): string => LETTERS[(place + offset) % LETTERS.length] as string
  const named = [right, ...others.map(([item]) => item)]
    .map((item, offset) => ({ item, name: letterAt(offset) }))
    .sort((one, other) => LETTERS.indexOf(one.name) - LETTERS.indexOf(other.name))
  const choice = {
    input: 'choice',
    answer: letterAt(0),
    mistakes: others.map(([, cause], index) => [letterAt(index + 1), cause] as const),
  } satisfies Partial<Draft>
  return { named, choice }
}

/** The first wrong ones that differ from the right one and from each other, by what `keyOf` sees. */
export function distinct<Item>(
  right: Item,
  wrongs: readonly Wrong<Item>[],
  most: number,
  keyOf: (item: Item) => string = String,
): Wrong<Item>[] {
  const seen = new Set([keyOf(right)])
  const kept: Wrong<Item>[] = []
  for (const wrong of wrongs) {
    if (kept.length === most) break
    const key = keyOf(wrong[0])
    if (!seen.has(key)) kept.push(wrong)
    seen.add(key)
  }
  return kept
}

export const SWAPPED_SIDES = 'Trocou a direita pela esquerda.'
export const UP_FOR_DOWN = 'Confundiu subir com descer.'
