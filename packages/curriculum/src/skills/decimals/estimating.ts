import type { Draft } from '../../draft.ts'
import { mixedUp, resultOf, worked } from '../adding/working.ts'
import { misexchanged } from '../slips.ts'
import { num, ONE } from './notation.ts'

/** So near a whole number that there is one sensible way to round. */
const OFF = [-210, -100, 120, 200]

interface Rough {
  a: number
  sign: '+' | '−' | '×'
  b: number
  offA: number
  offB: number
}

export function estimated({ a, sign, b, offA, offB }: Rough): Draft {
  const [one, other] = [a * ONE + (OFF[offA] ?? 0), b * ONE + (OFF[offB] ?? 0)]
  const answer = resultOf(a, sign, b)
  const CUT = 'Cortou as casas decimais em vez de arredondar.'
  const UP = 'Arredondou para cima um número que estava mais perto do de baixo.'
  return {
    text: `Estime ${num(one)} ${sign} ${num(other)}, arredondando cada número para o inteiro mais próximo.`,
    answer,
    mistakes: [
      [resultOf(Math.floor(one / ONE), sign, Math.floor(other / ONE)), CUT],
      [resultOf(Math.ceil(one / ONE), sign, Math.ceil(other / ONE)), UP],
      [resultOf(a, sign === '+' ? '−' : '+', b), mixedUp(sign === '+' ? '−' : '+', sign)],
      a > 10 && [resultOf(10 * Math.round(a / 10), sign, b), 'Arredondou para a dezena.'],
      ...misexchanged(answer),
      ...[1, 2, -1, -2].map(
        (by) => [resultOf(a + by, sign, b), 'Errou o arredondamento ou a conta.'] as const,
      ),
    ],
    explanation: [
      `${num(one)} está perto de ${a}, e ${num(other)} está perto de ${b}.`,
      `O resultado fica perto de ${worked(a, sign, b)}.`,
    ],
  }
}
