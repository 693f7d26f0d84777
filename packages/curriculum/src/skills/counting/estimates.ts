import type { DraftMistake } from '../../draft.ts'
import { things } from '../../figures/things.ts'
import { type Form, form, range } from '../../forms.ts'
import { countOn, howManyOfThem, some, THINGS } from './counts.ts'

export const misjudged = (guesses: readonly number[], answer: number): DraftMistake[] =>
  guesses.map((guess) => [
    guess,
    guess < answer ? 'Estimou bem menos do que há.' : 'Estimou bem mais do que há.',
  ])

/**
 * Too many to count, with a ringed sample to go by. Each list of guesses is of multiples of the
 * sample, far enough apart for a fair look to tell them apart.
 */
export const crowd = (sample: number, lists: readonly (readonly number[])[]): Form =>
  form(
    { thing: THINGS, guesses: lists, which: range(0, 2), off: [-2, -1, 1, 2], seed: range(0, 99) },
    ({ thing, guesses, which, off, seed }) => {
      const answer = guesses[which] as number
      const groups = answer / sample
      return {
        text: `A linha cerca ${some(sample, thing)}. Mais ou menos ${howManyOfThem(thing).toLowerCase()} há ao todo?`,
        figure: things({
          piles: [{ thing, count: answer + off, layout: 'crowd', ringed: sample, seed }],
        }),
        input: 'choice',
        answer,
        mistakes: misjudged(guesses, answer),
        explanation: [
          `Imagine tudo em grupos de ${sample}: dá para fazer uns ${groups} grupos.`,
          `Conte de ${sample} em ${sample}: ${countOn(0, groups, sample)}.`,
          `Há mais ou menos ${answer}.`,
        ],
      }
    },
  )
