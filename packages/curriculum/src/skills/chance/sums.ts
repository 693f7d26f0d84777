import type { Figure } from '../../figures/drawing.ts'
import { table } from '../../figures/table.ts'
import { counted, listed, oneTo } from '../../writing.ts'

/** Two draws, of a number from 1 to `first` and of one from 1 to `second`. */
export type Sides = readonly [first: number, second: number]

export const SIDES: Sides[] = [
  [6, 6],
  [4, 4],
  [3, 4],
  [3, 5],
  [4, 5],
  [5, 5],
  [4, 6],
]

export const twoDraws = ([first, second]: Sides): string =>
  first === 6
    ? 'Dois dados são jogados, e os pontos são somados.'
    : `Uma roleta tem partes iguais de 1 a ${first}, e outra, de 1 a ${second}. As duas giram, e os números são somados.`

const pairsFor = ([first, second]: Sides, sum: number): string[] =>
  oneTo(first).flatMap((one) => (sum > one && sum - one <= second ? `${one} + ${sum - one}` : []))

export const waysTo = (sides: Sides, sum: number): number => pairsFor(sides, sum).length

export const explainSum = (sides: Sides, sum: number): string =>
  `A soma ${sum} sai de ${counted(waysTo(sides, sum), 'jeito')}: ${listed(pairsFor(sides, sum))}.`

export const sumsTable = ([first, second]: Sides): Figure =>
  table({
    headings: 'both',
    rows: [
      ['+', ...oneTo(second)],
      ...oneTo(first).map((one) => [one, ...oneTo(second).map((other) => one + other)]),
    ].map((row) => row.map(String)),
  })
