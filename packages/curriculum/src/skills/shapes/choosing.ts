import type { Draft, DraftMistake } from '../../draft.ts'
import type { Figure, Hue } from '../../figures/drawing.ts'

/** A figure's colour says nothing of its shape: it comes from the item. */
const HUES: Hue[] = ['blue', 'green', 'orange', 'purple', 'teal', 'red']

export const hueOf = (seed: number): Hue => HUES[seed % HUES.length] as Hue

export type Choice = Pick<Draft, 'input' | 'answer' | 'mistakes' | 'pictures'>

/** Each picture has a name of its own, which is what an answer stores. */
export function amongPictures(
  [answer, picture]: readonly [name: string, picture: Figure],
  wrong: readonly (readonly [name: string, picture: Figure, cause: string])[],
): Choice {
  return {
    input: 'choice',
    answer,
    mistakes: wrong.map(([name, , cause]): DraftMistake => [name, cause]),
    pictures: { ...Object.fromEntries(wrong), [answer]: picture },
  }
}

/** The answer may be among `all`. */
export const amongWords = (answer: string, all: readonly string[], cause: string): Choice => ({
  input: 'choice',
  answer,
  mistakes: all.map((word) => [word, cause]),
})
