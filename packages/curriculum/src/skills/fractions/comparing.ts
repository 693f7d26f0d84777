import type { Draft } from '../../draft.ts'
import { THEN } from '../../question.ts'
import { sizeOf } from '../../reading.ts'

const signOf = (left: string, right: string): string => {
  const gap = sizeOf(left) - sizeOf(right)
  return gap === 0 ? '=' : gap < 0 ? '<' : '>'
}

/** "2/3 < 3/4". */
export const compared = (left: string, right: string): string =>
  `${left} ${signOf(left, right)} ${right}`

interface Comparison extends Pick<Draft, 'explanation' | 'hint'> {
  /** Why a child takes the wrong one for the greater, and why for equal, in a level where two may be. */
  causes: readonly [greater: string, equal?: string]
}

export const whichSign = (left: string, right: string, how: Comparison): Draft => ({
  text: 'Qual é o sinal certo?',
  sum: `${left} ? ${right}`,
  input: 'choice',
  answer: signOf(left, right),
  mistakes: [
    ['<', how.causes[0]],
    ['>', how.causes[0]],
    how.causes[1] ? ['=', how.causes[1]] : false,
  ],
  explanation: [...how.explanation, `Então ${compared(left, right)}.`],
  hint: how.hint,
})

interface Ordering extends Pick<Draft, 'explanation' | 'hint'> {
  /** What children sort by instead of the size. */
  slips: readonly (readonly [key: (value: string) => number, cause: string])[]
}

export function inOrder(values: string[], rising: boolean, how: Ordering): Draft {
  const by = (key: (value: string) => number): string[] =>
    [...values].sort((one, other) => (key(one) - key(other)) * (rising ? 1 : -1))
  return {
    text: `Ordene ${rising ? 'do menor para o maior' : 'do maior para o menor'}.`,
    input: 'order',
    answer: by(sizeOf).join(THEN),
    mistakes: [
      ...how.slips.map(([key, cause]) => [by(key).join(THEN), cause] as const),
      [by(sizeOf).reverse().join(THEN), 'Ordenou no sentido contrário.'],
    ],
    explanation: [...how.explanation, `Então ${by(sizeOf).join(rising ? ' < ' : ' > ')}.`],
    hint: how.hint,
  }
}

export const allDiffer = (values: string[]): boolean =>
  new Set(values.map(sizeOf)).size === values.length

export const topOf = (value: string): number => Number(value.split('/')[0])
export const bottomOf = (value: string): number => Number(value.split('/')[1])

export const BY_BOTTOM = 'Achou que o denominador maior faz a fração maior.'
export const BY_TOP = 'Comparou só os numeradores.'
