import { type Form, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'

/** Units from the greatest to the least, each with how many of the least it holds. */
export type Ladder = readonly (readonly [unit: string, size: number])[]

/** What is estimated, and about how much it is in the least unit. */
export type Known = readonly [what: string, size: number]

function inBestUnit(size: number, ladder: Ladder): string {
  const [unit, worth = 1] = ladder.find(([, one]) => size % one === 0) ?? []
  return `${whole(size / worth)} ${unit}`
}

/** Its three options are ten times apart, and the right one is as often in each place. None is below `least`. */
export const estimating = (
  known: readonly Known[],
  ladder: Ladder,
  benchmarks: string,
  least = 1,
): Form =>
  form(
    { thing: known, place: range(0, 2) },
    ({ thing: [what, size], place }) => ({
      text: `Qual é a melhor estimativa para ${what}?`,
      input: 'choice',
      answer: inBestUnit(size, ladder),
      mistakes: [0, 1, 2].map((at) => [
        inBestUnit((size * 10 ** at) / 10 ** place, ladder),
        at < place ? 'Estimou muito para menos.' : 'Estimou muito para mais.',
      ]),
      explanation: [benchmarks, `Para ${what}, faz sentido ${inBestUnit(size, ladder)}.`],
    }),
    ({ thing: [, size], place }) => size % 10 ** place === 0 && size >= least * 10 ** place,
  )
