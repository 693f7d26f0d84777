import type { Draft, DraftMistake } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import { whole } from '../../writing.ts'
import { additionSlips, subtractionSlips } from '../adding/sum-slips.ts'
import { INVERSE, resultOf, type Sign, say, type Working, worked } from '../adding/working.ts'
import { fact, productSlips } from '../multiplying/products.ts'
import { quotientSlips } from '../multiplying/quotients.ts'
import { type Equation, sideOf, termsOf } from './equation.ts'

export function slipsOf(a: number, sign: Sign, b: number): DraftMistake[] {
  const [large, small] = [Math.max(a, b), Math.min(a, b)]
  if (sign === '×') return large > 10 ? productSlips(large, small) : fact(a, b).mistakes
  if (sign === '÷') return quotientSlips(a, b)
  return sign === '+' ? additionSlips(large, small) : subtractionSlips(a, b)
}

export const UNDOING = {
  '+': 'A subtração desfaz a adição',
  '−': 'A adição desfaz a subtração',
  '×': 'A divisão desfaz a multiplicação',
  '÷': 'A multiplicação desfaz a divisão',
}

/** Finds the unknown by the inverse operation, and checks it. */
export function undone(equation: Equation): Working {
  const { x, y, sign, hidden } = equation
  const { a, b, answer, known, result } = termsOf(equation)
  const isDirect = hidden === 'b' && (sign === '−' || sign === '÷')
  const [first, step, second] = isDirect ? [known, sign, result] : [result, INVERSE[sign], known]
  const direct =
    sign === '−' ? 'Veja quanto foi tirado' : say`Veja quantas vezes o ${result} cabe em ${known}`
  const label = (size: number, isUnknown: boolean): string => (isUnknown ? '?' : whole(size))
  const parts = [
    { size: x, label: label(x, sign === '+' && hidden === 'a') },
    { size: y, label: label(y, hidden === 'b') },
  ]
  const total = label(x + y, sign === '−' && hidden === 'a')
  return {
    answer,
    mistakes: [
      [
        resultOf(Math.max(first, second), INVERSE[step], Math.min(first, second)),
        isDirect
          ? 'Usou a operação inversa onde ela não servia.'
          : 'Repetiu a operação em vez de desfazê-la.',
      ],
      ...slipsOf(first, step, second),
    ],
    explanation: [
      `${isDirect ? direct : UNDOING[sign]}: ${worked(first, step, second)}.`,
      `Confira: ${worked(a, sign, b)}.`,
    ],
    hint: sign === '+' || sign === '−' ? bars({ rows: [{ parts, total }] }) : undefined,
  }
}

/** The unknown's side equals another calculation, `other sign c`, and not a bare number. */
export function twoSided(equation: Equation, sign: Sign, c: number): Draft {
  const { result, known } = termsOf(equation)
  const other = resultOf(result, INVERSE[sign], c)
  const working = undone(equation)
  return {
    ...working,
    text: 'Os dois lados devem ter o mesmo resultado.',
    sum: say`${other} ${sign} ${c} = ${sideOf(equation)}`,
    mistakes: [
      [result, 'Leu o sinal de igual como "agora vem o resultado".'],
      [resultOf(result, equation.sign, known), 'Continuou a conta depois do sinal de igual.'],
      ...working.mistakes,
    ],
    explanation: [`Comece pelo lado completo: ${worked(other, sign, c)}.`, ...working.explanation],
  }
}
