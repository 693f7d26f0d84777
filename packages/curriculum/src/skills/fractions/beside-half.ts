import type { Draft } from '../../draft.ts'
import { decimal, fraction } from '../../writing.ts'
import { show } from './common-bottom.ts'
import { compared, whichSign } from './comparing.ts'
import { strips, type Terms, unlike } from './terms.ts'

const HALF = { top: 1, bottom: 2 }
const UNCOMPARED = 'Não comparou o numerador com a metade do denominador.'

/** The nearest fraction to a half with that denominator, above it or below it. */
const beside = (bottom: number, above: boolean): Terms => ({
  top: above ? Math.floor(bottom / 2) + 1 : Math.ceil(bottom / 2) - 1,
  bottom,
})

const judged = (terms: Terms): string =>
  `A metade de ${terms.bottom} é ${decimal(5 * terms.bottom, 1)}, por isso ${compared(show(terms), '1/2')}.`

export const againstHalf = ({ half, by }: { half: number; by: number }): Draft =>
  whichSign(fraction(half + by, 2 * half), '1/2', {
    causes: [UNCOMPARED, 'Errou a metade do denominador.'],
    explanation: [
      `A metade de ${2 * half} é ${half}, por isso 1/2 = ${half}/${2 * half}.`,
      `Compare os numeradores: ${compared(`${half + by}`, `${half}`)}.`,
    ],
    hint: strips({ top: half + by, bottom: 2 * half }, HALF),
  })

/** One fraction on each side of a half. */
export function acrossHalf({ a, b, above }: { a: number; b: number; above: boolean }): Draft {
  const [left, right] = [beside(a, above), beside(b, !above)]
  return whichSign(show(left), show(right), {
    causes: [UNCOMPARED, 'Viu que as duas ficam perto da metade, mas não de que lado.'],
    explanation: [judged(left), judged(right)],
    hint: strips(left, HALF, right),
  })
}

/** A hunt for the fractions past a half and short of a whole. */
export function pastHalf({ bottom, more }: { bottom: number; more: number }): Draft {
  const right = { top: beside(bottom, true).top + more, bottom }
  const others = [bottom - 1, bottom + 3, bottom - 3, bottom + 1]
  const PAST_ONE = 'Não viu que o numerador maior que o denominador passa do inteiro.'
  return {
    text: 'Qual fração fica entre 1/2 e 1?',
    input: 'choice',
    answer: show(right),
    alike: { rule: 'ficam entre 1/2 e 1', values: others.map((one) => show(beside(one, true))) },
    mistakes: unlike(show(right), [
      [show(beside(bottom, false)), UNCOMPARED],
      [fraction(bottom, right.top), PAST_ONE],
      [fraction(right.top, 2 * right.top), 'Escolheu uma fração que vale exatamente a metade.'],
      [fraction(bottom - 1, bottom - 2), PAST_ONE],
      [show(beside(bottom + 1, false)), UNCOMPARED],
      [fraction(bottom, bottom), 'Escolheu uma fração que vale exatamente um inteiro.'],
      [fraction(bottom + 1, bottom), PAST_ONE],
      [show(beside(bottom - 1, false)), UNCOMPARED],
    ]),
    explanation: [judged(right), `Como ${right.top} é menor que ${bottom}, ${show(right)} < 1.`],
    hint: strips(right, HALF),
  }
}
