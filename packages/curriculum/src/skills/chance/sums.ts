import { die } from '../../figures/chance/cards.ts'
import type { Faces } from '../../figures/chance/faces.ts'
import { spinner } from '../../figures/chance/spinner.ts'
import type { Figure } from '../../figures/drawing.ts'
import { pair } from '../../figures/plane/pair.ts'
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

export const twoDraws = ([first]: Sides): string =>
  first === 6
    ? 'Você joga dois dados e soma os pontos.'
    : 'Você gira duas roletas de partes iguais e soma os números.'

const upTo = (last: number): Faces => ({ faces: oneTo(last).map(String) })

export const lotsOf = ([first, second]: Sides): Figure =>
  first === 6 ? die(upTo(6)) : pair([spinner(upTo(first)), spinner(upTo(second))])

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
