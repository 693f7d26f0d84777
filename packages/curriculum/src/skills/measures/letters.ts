import type { Draft } from '../../draft.ts'
import { THEN } from '../../question.ts'

// Questions that compare things lettered from A.

export const LETTERS = ['A', 'B', 'C', 'D']
export const SWAPPED = 'Procurou o contrário do que foi pedido.'

export const areDifferent = (values: readonly number[]): boolean =>
  new Set(values).size === values.length

/** The letters, from that of the least value to that of the greatest, or the other way. */
export function ranked(values: readonly number[], mostFirst: boolean): string[] {
  const sizeAt = (letter: string): number => values[LETTERS.indexOf(letter)] ?? 0
  const rising = LETTERS.slice(0, values.length).sort((one, other) => sizeAt(one) - sizeAt(other))
  return mostFirst ? rising.reverse() : rising
}

type Asked = Pick<Draft, 'input' | 'answer' | 'mistakes'>

/** A `lure` is another measure that a pupil may have compared, with the cause of doing so. */
export function pickLetter(
  values: readonly number[],
  most: boolean,
  lure?: [values: readonly number[], cause: string],
): Asked & { answer: string } {
  const [answer = '', ...others] = ranked(values, most)
  return {
    input: 'choice',
    answer,
    mistakes: [
      lure ? [ranked(lure[0], most)[0] ?? '', lure[1]] : false,
      [others[others.length - 1] ?? '', SWAPPED],
      ...others.map((letter) => [letter, 'Não comparou com todos os outros.'] as const),
    ],
  }
}

export function orderLetters(values: readonly number[], mostFirst: boolean): Asked {
  const [first, second, ...rest] = ranked(values, mostFirst)
  return {
    input: 'order',
    answer: [first, second, ...rest].join(THEN),
    mistakes: [
      [ranked(values, !mostFirst).join(THEN), 'Começou pelo lado contrário.'],
      [[second, first, ...rest].join(THEN), 'Não comparou com todos os outros.'],
    ],
  }
}
