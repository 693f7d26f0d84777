import type { Draft } from '../../draft.ts'
import { fixed, fraction, lowest } from '../../writing.ts'
import { INVERTED, unlike, wrong } from '../fractions/terms.ts'
import { digitsOf, num, ONE, placesIn, unitAt } from './notation.ts'
import { WRONG_PLACE } from './places.ts'

export const AS_BAR = 'Tratou a vírgula como se fosse o traço da fração.'

/** 0,35 is 35/100. With `more` places it is 350/1000. */
export const overTens = (value: number, more = 0): string =>
  fraction(digitsOf(value) * 10 ** more, 10 ** (placesIn(value) + more))

const padded = (value: number): string => fixed(digitsOf(value) * 10, placesIn(value) + 1)

/** A hunt for the ways to write a decimal of one or two places. The `way` is the one that is asked for. */
export function sameNumber(value: number, way: number, simplified = false): Draft {
  const styles = [overTens, padded, (one: number) => overTens(one, 1)]
  if (simplified) styles.unshift((one) => lowest(one, ONE))
  const ways = [...new Set(styles.map((style) => style(value)))]
  const answer = ways[way % ways.length] as string
  const digits = digitsOf(value)

  return {
    text: `Qual número vale o mesmo que ${num(value)}?`,
    input: 'choice',
    answer,
    alike: { rule: `valem ${num(value)}`, values: ways.filter((one) => one !== answer) },
    mistakes: unlike(answer, [
      wrong(digits, 10 ** (placesIn(value) + 1), WRONG_PLACE),
      wrong(digits * 10, 10 ** placesIn(value), WRONG_PLACE),
      wrong(Math.floor(digits / 10) || 1, digits % 10, AS_BAR),
      wrong(ONE / unitAt(placesIn(value)), digits, INVERTED),
      [num(value / 10), WRONG_PLACE],
      [padded(value * 10), WRONG_PLACE],
      wrong(digits, 10 ** (placesIn(value) + 2), WRONG_PLACE),
      simplified && [lowest(ONE - (value % ONE), ONE), 'Achou o que falta para o inteiro.'],
    ]),
    explanation: [
      `Leia o número e escreva a fração: ${num(value)} = ${overTens(value)}.`,
      answer === padded(value)
        ? `Um zero no fim das casas decimais não muda o valor: ${num(value)} = ${answer}.`
        : answer === overTens(value)
          ? 'O denominador tem um zero para cada casa decimal.'
          : `Multiplicar ou dividir os dois termos pelo mesmo número não muda o valor: ${overTens(value)} = ${answer}.`,
    ],
  }
}
