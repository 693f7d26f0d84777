import type { Draft } from '../../draft.ts'
import { column } from '../../figures/column.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { misexchanged } from '../slips.ts'

const digit = (value: number, place: number): number => Math.floor(value / place) % 10
const PLACES = [1, 10, 100]
const borrows = (a: number, b: number): number[] =>
  [10, 100].filter((place) => a % place < b % place)
const byColumn = (a: number, b: number, rule: (top: number, bottom: number) => number): number =>
  PLACES.reduce((sum, place) => sum + place * rule(digit(a, place), digit(b, place)), 0)

function subtraction({ a, b }: { a: number; b: number }): Draft {
  const answer = a - b
  const tens = b - (b % 10)
  return {
    sum: `${a} − ${b} = ?`,
    answer,
    mistakes: [
      [byColumn(a, b, (x, y) => Math.abs(x - y)), 'Tirou o algarismo menor do maior, sem trocar.'],
      [a + b, 'Somou em vez de subtrair.'],
      ...misexchanged(answer),
      ...misexchanged(answer, 100),
      [answer - 1, 'Errou a conta das unidades.'],
    ],
    explanation: [
      `Tire ${tens}: ${a} − ${tens} = ${a - tens}.`,
      `Tire o resto: ${a - tens} − ${b % 10} = ${answer}.`,
    ],
    hint: column({ sign: '−', terms: [`${a}`, `${b}`], result: `${answer}` }),
  }
}

const numbers = { a: range(200, 999), b: range(101, 799) }

export const questions = defineQuestions(
  'Faça a conta com material dourado, trocando uma barra por dez cubinhos antes de tirar.',
  [
    {
      title: 'Sem troca',
      forms: [form(numbers, subtraction, ({ a, b }) => a > b + 100 && borrows(a, b).length === 0)],
    },
    {
      title: 'Com uma troca',
      forms: [form(numbers, subtraction, ({ a, b }) => a > b + 100 && borrows(a, b).length === 1)],
    },
    {
      title: 'Com duas trocas',
      forms: [form(numbers, subtraction, ({ a, b }) => a > b + 100 && borrows(a, b).length === 2)],
    },
  ],
)
