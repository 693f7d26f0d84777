import type { Draft } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { table } from '../../figures/table.ts'
import { listed } from '../../writing.ts'
import { digit } from '../adding/working.ts'
import {
  answered,
  COMMA,
  commaSlips,
  digitsOf,
  inPlace,
  num,
  ONE,
  PLACE_NAMES,
  placesIn,
  type Slip,
  unitAt,
} from './notation.ts'

export const WRONG_PLACE = 'Confundiu as ordens: décimos, centésimos e milésimos.'

const HEADINGS = ['Inteiros', 'Décimos', 'Centésimos', 'Milésimos']

const countsOf = (value: number): number[] =>
  [Math.floor(value / ONE), ...[100, 10, 1].map((place) => digit(value, place))].slice(
    0,
    placesIn(value) + 1,
  )

export function placeTable(value: number): Figure {
  const counts = countsOf(value)
  return table({ rows: [HEADINGS.slice(0, counts.length), counts.map(String)], headings: 'row' })
}

/** The places that hold something, each with how many. */
export const piecesIn = (value: number): { count: number; places: number }[] =>
  countsOf(value).flatMap((count, places) => (count > 0 ? { count, places } : []))

/** "2 inteiros e 5 centésimos". */
export const spelledOut = (value: number): string =>
  listed(piecesIn(value).map(({ count, places }) => inPlace(count, places)))

/** Writes in figures a number that the question gives in some other way, which may have slips of its `own`. */
export function inFigures(value: number, first: string, own: Slip[] = []): Draft {
  const [part, places] = [value % ONE, placesIn(value)]
  const units = value - part
  const packed = Number(String(part).replace(/0/g, '').padEnd(3, '0'))
  const backwards = Number([...String(part).padStart(3, '0').slice(0, places)].reverse().join(''))
  const slips: Slip[] = [
    [units + packed, 'Esqueceu o zero que guarda uma ordem vazia.'],
    [units + part / 10, 'Pôs um zero a mais depois da vírgula.'],
    [digitsOf(value) * ONE, 'Escreveu o número sem a vírgula.'],
    ...commaSlips(value),
    [units + backwards * unitAt(places), WRONG_PLACE],
    units > 0 && [units + part / 100, WRONG_PLACE],
    ...own,
    [value * 100, COMMA],
    [part, 'Esqueceu a parte inteira.'],
    units === 0 && [
      ONE * digitsOf(part) + 100,
      'Escreveu o nome da ordem como se fosse outro número.',
    ],
  ]
  return {
    ...answered(value, slips),
    writtenAs: 'decimal',
    explanation: [
      first,
      `Os ${PLACE_NAMES[places]}s ficam na ${places}ª casa depois da vírgula: ${num(value)}.`,
    ],
    hint: placeTable(value),
  }
}

export const hasDistinctDigits = (value: number): boolean => {
  const digits = String(digitsOf(value))
  return new Set(digits).size === digits.length && !digits.includes('0')
}

export function digitWorth(value: number, places: number): Draft {
  const own = digit(value, unitAt(places))
  const worth = own * unitAt(places)
  return {
    ...answered(worth, [
      [own * ONE, 'Respondeu com o algarismo, e não com o que ele vale.'],
      ...commaSlips(worth, WRONG_PLACE),
      [value % (10 * unitAt(places)), 'Juntou o valor dos algarismos seguintes.'],
      [worth * 100, WRONG_PLACE],
      [worth / 100, WRONG_PLACE],
      [unitAt(places), 'Deu o valor da ordem, sem contar quantas há.'],
    ]),
    text: `Quanto vale o algarismo ${own} em ${num(value)}?`,
    explanation: [
      `O ${own} está na ${places}ª casa depois da vírgula, a dos ${PLACE_NAMES[places]}s.`,
      `Ele vale ${inPlace(own, places)}: ${num(worth)}.`,
    ],
    hint: placeTable(value),
  }
}
