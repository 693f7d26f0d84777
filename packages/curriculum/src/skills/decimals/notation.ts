import type { DraftMistake } from '../../draft.ts'
import { counted, decimal, money } from '../../writing.ts'

// Every decimal in this family is a whole number of thousandths, so that nothing is rounded.

export const ONE = 1000

export const num = (value: number): string => decimal(value, 3)

/** What a 1 is worth in that decimal place. */
export const unitAt = (places: number): number => 10 ** (3 - places)

export const placesIn = (value: number): number =>
  [0, 1, 2].find((places) => value % unitAt(places) === 0) ?? 3

/** 2,35 without its comma is 235. */
export const digitsOf = (value: number): number => value / unitAt(placesIn(value))

export const PLACE_NAMES = ['inteiro', 'décimo', 'centésimo', 'milésimo'] as const

/** "35 centésimos". */
export const inPlace = (count: number, places: number): string =>
  counted(count, PLACE_NAMES[places] as string)

/** How a question writes its numbers: as measures or as prices. */
export interface Notation {
  input: 'decimal' | 'money'
  write(value: number): string
  /** The least amount that it can write. */
  grain: number
}

export const PLAIN: Notation = { input: 'decimal', write: num, grain: 1 }
export const REAIS: Notation = { input: 'money', write: (value) => money(value / 10), grain: 10 }

export type Slip = readonly [value: number, cause: string] | false

/** An answer and its mistakes, less those that the notation cannot write. */
export function answered(value: number, slips: Slip[], { input, write, grain } = PLAIN) {
  const answer = write(value)
  // "1.234" is left out beside 1,234, since that is how a keypad with no comma types the answer.
  const isUsable = (wrong: number): boolean =>
    wrong > 0 && wrong % grain === 0 && write(wrong) !== answer.replace(',', '.')
  const mistakes = slips.map(
    (slip): DraftMistake => slip && isUsable(slip[0]) && [write(slip[0]), slip[1]],
  )
  return { input, answer, mistakes }
}

export const COMMA = 'Pôs a vírgula no lugar errado.'

export const commaSlips = (value: number, cause = COMMA): Slip[] => [
  [value * 10, cause],
  [value / 10, cause],
]

export const eitherSide = (value: number, by: number, cause: string): Slip[] => [
  [value - by, cause],
  [value + by, cause],
]
