import type { DraftMistake } from '../../draft.ts'
import { miscounted } from '../slips.ts'
import { digit, placesOf } from './working.ts'

/** The places that receive a carry. */
export const carries = (a: number, b: number): number[] =>
  placesOf(a + b).filter((place) => (a % place) + (b % place) >= place)

/** The places that give one up in an exchange. */
export const loans = (a: number, b: number): number[] =>
  placesOf(a).filter((place) => a % place < b % place)

const byColumn = (a: number, b: number, rule: (top: number, bottom: number) => number): number =>
  placesOf(a).reduce((sum, place) => sum + place * rule(digit(a, place), digit(b, place)), 0)

const COLUMNS = ['das unidades', 'das dezenas', 'das centenas', 'dos milhares']

/** Slips in the columns that have work in them: nobody gets 71 for 40 + 30. */
function nearby(answer: number, a: number, b: number): DraftMistake[] {
  const isRound = (place: number): boolean => a % place === 0 && b % place === 0
  const last = placesOf(b).filter(isRound).length - 1
  if (last === 0 && Math.max(a, answer) <= 20) return miscounted(answer)
  const offBy = (column: number, times = 1): DraftMistake[] =>
    [-times, times]
      .map((turns) => answer + turns * 10 ** column)
      .map((value) => value > 0 && [value, `Errou a conta ${COLUMNS[column]}.`])
  if (last === 0) return [...offBy(1), ...(answer > 200 ? offBy(2) : []), ...offBy(0)]
  return [
    ...offBy(last),
    [answer / 10, 'Esqueceu um zero.'],
    ...(answer > 10 ** (last + 1) && last < 3 ? offBy(last + 1) : []),
    ...offBy(last, 2),
  ]
}

const MISALIGNED = 'Misturou algarismos de ordens diferentes.'
const TENS_AS_ONES = 'Contou as dezenas como se fossem unidades.'
const isTens = (b: number): boolean => b < 100 && b % 10 === 0
const isShorter = (b: number, a: number): boolean =>
  a > 20 && placesOf(b).length === placesOf(a).length - 1

export function additionSlips(a: number, b: number): DraftMistake[] {
  const [sum, carried, ones] = [a + b, carries(a, b), (a % 10) + (b % 10)]
  const isLong = sum > 20
  return [
    ...carried.map((place): DraftMistake => isLong && [sum - place, 'Esqueceu o "vai um".']),
    isLong &&
      sum < 100 &&
      ones > 9 && [(sum - ones) * 10 + ones, 'Escreveu a soma das unidades inteira, sem trocar.'],
    isShorter(b, a) && [a + b * 10, MISALIGNED],
    isTens(b) && [a + b / 10, TENS_AS_ONES],
    ...nearby(sum, a, b),
  ]
}

export function subtractionSlips(a: number, b: number): DraftMistake[] {
  const [left, lent] = [a - b, a > 20 ? loans(a, b) : []]
  return [
    lent.length > 0 && [
      byColumn(a, b, (top, bottom) => Math.abs(top - bottom)),
      'Tirou o algarismo menor do maior, sem trocar.',
    ],
    ...lent.map(
      (place): DraftMistake => [left + place, 'Fez a troca, mas não descontou da ordem vizinha.'],
    ),
    isShorter(b, a) && [a - b * 10, MISALIGNED],
    isTens(b) && [a - b / 10, TENS_AS_ONES],
    ...nearby(left, a, b),
  ]
}
