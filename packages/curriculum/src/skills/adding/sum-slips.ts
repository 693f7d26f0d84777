import type { DraftMistake } from '../../draft.ts'
import { miscounted, misexchanged } from '../slips.ts'
import { digit, placesOf } from './working.ts'

/** The places that receive a carry. */
export const carries = (a: number, b: number): number[] =>
  placesOf(a + b).filter((place) => (a % place) + (b % place) >= place)

/** The places that give one up in an exchange. */
export const loans = (a: number, b: number): number[] =>
  placesOf(a).filter((place) => a % place < b % place)

const byColumn = (a: number, b: number, rule: (top: number, bottom: number) => number): number =>
  placesOf(a).reduce((sum, place) => sum + place * rule(digit(a, place), digit(b, place)), 0)

function nearby(answer: number, largest: number): DraftMistake[] {
  if (largest <= 20) return miscounted(answer)
  return [
    answer > 10 && [answer - 10, 'Errou a conta das dezenas.'],
    [answer + 10, 'Errou a conta das dezenas.'],
    ...(answer > 200 ? misexchanged(answer, 100) : []),
    [answer - 1, 'Errou a conta das unidades.'],
    [answer + 1, 'Errou a conta das unidades.'],
  ]
}

const MISALIGNED = 'Misturou unidades com dezenas ao armar a conta.'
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
    ...nearby(sum, sum),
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
    ...nearby(left, a),
  ]
}
