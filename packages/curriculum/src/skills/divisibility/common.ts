import type { Draft } from '../../draft.ts'
import { numberLine } from '../../figures/number-line.ts'
import { greatestDivisor, listed } from '../../writing.ts'
import { dividing, divisorsOf, multiplesUpTo } from './factors.ts'

export interface Pair {
  a: number
  b: number
}

export const leastMultiple = ({ a, b }: Pair): number => (a * b) / greatestDivisor(a, b)

const ONE_ONLY = 'Achou um número que serve só para um dos dois.'

export function commonMultiple({ a, b }: Pair): Draft {
  const [answer, most, least] = [leastMultiple({ a, b }), Math.max(a, b), Math.min(a, b)]
  return {
    answer,
    mistakes: [
      [a * b, 'Multiplicou os dois números sem procurar um múltiplo menor.'],
      [a + b, 'Somou os dois números.'],
      [2 * answer, 'Achou um múltiplo comum, mas não o primeiro.'],
      [answer - least, ONE_ONLY],
      [answer + least, ONE_ONLY],
      [answer - most, ONE_ONLY],
      [answer + most, ONE_ONLY],
      [greatestDivisor(a, b), 'Procurou um divisor em vez de um múltiplo.'],
    ],
    explanation: [
      `De ${a} em ${a}: ${multiplesUpTo(answer, a)}.`,
      `De ${b} em ${b}: ${multiplesUpTo(answer, b)}.`,
      `O primeiro número que aparece nas duas listas é ${answer}.`,
    ],
  }
}

export function commonDivisor({ a, b }: Pair): Draft {
  const answer = greatestDivisor(a, b)
  const nearest = (values: number[]): number[] =>
    values.sort((one, other) => Math.abs(one - answer) - Math.abs(other - answer))
  const ofOne = nearest([...divisorsOf(a), ...divisorsOf(b)].filter((by) => answer % by > 0))
  return {
    answer,
    mistakes: [
      ...nearest(divisorsOf(answer).slice(1))
        .slice(1, 3)
        .map((by) => [by, 'Achou um divisor comum, mas não o maior.'] as const),
      ...ofOne.slice(0, 4).map((by) => [by, ONE_ONLY] as const),
      [(a + b) / answer, 'Contou os grupos, e não o tamanho de cada um.'],
      [answer - 1, 'Não conferiu se sobra resto.'],
      [leastMultiple({ a, b }), 'Procurou um múltiplo em vez de um divisor.'],
    ],
    explanation: [
      `Divisores de ${a}: ${listed(divisorsOf(a))}.`,
      `Divisores de ${b}: ${listed(divisorsOf(b))}.`,
      `O maior número que aparece nas duas listas é ${answer}.`,
    ],
  }
}

/** Two numbers from their greatest common divisor and what is left of each. */
export const pairFrom = ({ by, a, b }: Pair & { by: number }): Pair => ({ a: a * by, b: b * by })
export const shareNothing = ({ a, b }: Pair): boolean => a !== b && greatestDivisor(a, b) === 1

/** The nearest multiple on one side of a number that is not one. */
export function nearestMultiple(value: number, of: number, after: boolean): Draft {
  const below = value - (value % of)
  const [answer, way] = after ? [below + of, 1] : [below, -1]
  const TABLES = 'Errou a tabuada.'
  return {
    answer,
    mistakes: [
      [value + way * of, 'Contou a partir de um número que não é múltiplo.'],
      [answer - way * of, 'Achou o múltiplo do outro lado.'],
      [answer + way * of, 'Pulou um múltiplo.'],
      [answer - 1, TABLES],
      [answer + 1, TABLES],
      [answer + 2, TABLES],
      [answer - 2, TABLES],
    ],
    explanation: [
      `${dividing(value, of)}.`,
      `Os múltiplos vizinhos são ${below / of} × ${of} = ${below} e ${below / of + 1} × ${of} = ${below + of}.`,
      `O que vem ${after ? 'depois' : 'antes'} de ${value} é ${answer}.`,
    ],
    hint: numberLine({
      steps: of,
      labels: { 0: `${below}`, [value % of]: `${value}`, [of]: `${below + of}` },
      jumps: [{ from: 0, to: of, label: `+ ${of}` }],
    }),
  }
}
