import type { Draft, DraftMistake } from '../../draft.ts'
import { whole } from '../../writing.ts'

export type Sign = '+' | '−' | '×' | '÷'

export const SUMS = ['+', '−'] as const
export const PRODUCTS = ['×', '÷'] as const

/** A calculation done by one method, with the slips of that method. A question adds what it asks. */
export interface Working extends Pick<Draft, 'explanation' | 'hint'> {
  answer: number
  mistakes: DraftMistake[]
}

/** A template whose numbers are written the Brazilian way. */
export const say = (words: TemplateStringsArray, ...values: (number | string)[]): string =>
  values.reduce<string>(
    (said, value, index) =>
      said + (typeof value === 'number' ? whole(value) : value) + words[index + 1],
    words[0] ?? '',
  )

export const resultOf = (a: number, sign: Sign, b: number): number =>
  ({ '+': a + b, '−': a - b, '×': a * b, '÷': a / b })[sign]

/** "8 + 5 = 13". */
export const worked = (a: number, sign: Sign, b: number): string =>
  say`${a} ${sign} ${b} = ${resultOf(a, sign, b)}`

export const digit = (value: number, place: number): number => Math.floor(value / place) % 10

export const PLACE_NAMES = ['unidade', 'dezena', 'centena']

/** 1, 10 and 100 for a number of three digits. */
export const placesOf = (value: number): number[] =>
  [1, 10, 100, 1000, 10_000, 100_000].filter((place) => place <= value)

/** 305 is 300 and 5. */
export const piecesOf = (value: number): number[] =>
  placesOf(value)
    .map((place) => place * digit(value, place))
    .filter((piece) => piece > 0)
    .reverse()

export const rounded = (value: number, place: number): number => Math.round(value / place) * place

const VERBS = {
  '+': ['Somou', 'somar'],
  '−': ['Subtraiu', 'subtrair'],
  '×': ['Multiplicou', 'multiplicar'],
  '÷': ['Dividiu', 'dividir'],
}

/** The cause "Somou em vez de subtrair." */
export const mixedUp = (done: Sign, due: Sign): string =>
  `${VERBS[done][0]} em vez de ${VERBS[due][1]}.`

export const INVERSE = { '+': '−', '−': '+', '×': '÷', '÷': '×' } as const
