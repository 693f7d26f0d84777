import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { PRODUCTS, SUMS, say } from '../adding/working.ts'
import { type Equation, HIDDEN as hidden, sentenceOf, sideOf, termsOf } from './equation.ts'
import { twoSided, undone } from './unknowns.ts'

const asked = (equation: Equation): Draft => ({ ...undone(equation), sum: sentenceOf(equation) })

/** The result comes first, which puzzles a pupil who reads "=" as "makes". */
const turned = (equation: Equation): Draft => ({
  ...undone(equation),
  sum: say`${termsOf(equation).result} = ${sideOf(equation)}`,
})

const sums = { x: range(12, 68), y: range(11, 49), hidden }
const products = { x: range(4, 15), y: range(3, 9), sign: PRODUCTS, hidden }

export const questions = defineQuestions(
  'Cubra um número da conta com um cartão e pergunte primeiro se ele é maior ou menor que os outros. Depois de achá-lo, a criança põe o número no lugar e confere a igualdade.',
  [
    {
      title: 'A parcela que falta',
      forms: [form({ ...sums, sign: ['+'] }, asked), form({ ...sums, sign: ['+'] }, turned)],
    },
    {
      title: 'Na subtração: o começo ou o que foi tirado',
      forms: [form({ ...sums, sign: ['−'] }, asked), form({ ...sums, sign: ['−'] }, turned)],
    },
    {
      title: 'Na multiplicação e na divisão',
      forms: [form(products, asked), form(products, turned)],
    },
    {
      title: 'Com uma conta de cada lado',
      forms: [
        form(
          { ...products, other: SUMS, c: range(2, 19) },
          (drawn) => twoSided(drawn, drawn.other, drawn.c),
          (drawn) => drawn.c < termsOf(drawn).result,
        ),
        form(
          { ...sums, sign: SUMS, c: range(3, 9) },
          (drawn) => twoSided(drawn, '×', drawn.c),
          (drawn) => termsOf(drawn).result % drawn.c === 0,
        ),
      ],
    },
  ],
)
