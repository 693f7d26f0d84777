import type { Draft } from '../../draft.ts'
import { dial } from '../../figures/measures/dial.ts'
import { jug } from '../../figures/measures/jug.ts'
import { HEAVY, LIGHT, nameOfProduce, type Produce } from '../../figures/measures/produce.ts'
import type { Scale } from '../../figures/measures/scale.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { fillJug, millilitres, readJug } from './jugs.ts'
import { howToRead, isBetweenNumbers, misread } from './reading.ts'

const JUGS = [
  millilitres(500, 50, 100),
  millilitres(1000, 100, 200),
  millilitres(1000, 50, 200),
  millilitres(1000, 100, 500),
  millilitres(300, 20, 100),
  millilitres(400, 25, 100),
]

const grams = (most: number, step: number, every: number): Scale => ({
  most,
  step,
  every,
  unit: 'g',
})
const kilos = (most: number, step: number): Scale => ({
  most,
  step,
  every: 1000,
  per: 1000,
  unit: 'kg',
})

/** At a mark that has no number, and is no less than `least`. `pick` chooses among three things. */
const atMark = (
  scales: readonly Scale[],
  write: (scale: Scale, value: number, pick: number) => Draft,
  least = 0,
): Form =>
  form(
    { scale: scales, mark: range(1, 29), pick: range(0, 2) },
    ({ scale, mark, pick }) => write(scale, mark * scale.step, pick),
    ({ scale, mark }) => isBetweenNumbers(scale, mark * scale.step) && mark * scale.step >= least,
  )

const reading = atMark(JUGS, readJug)
const filling = atMark(JUGS, (scale, value) => fillJug(scale, value, `${value} mL`))

const inGrams = atMark(
  [grams(1000, 100, 200), grams(1000, 50, 200), grams(500, 50, 100), grams(500, 20, 100)],
  (scale, value, pick) => {
    const produce = LIGHT[pick] as Produce
    return {
      text: `Quantos gramas tem ${nameOfProduce(produce)}?`,
      sum: '? g',
      figure: dial({ scale, value, produce }),
      answer: value,
      mistakes: misread(scale, value),
      explanation: howToRead(scale, value),
    }
  },
  300,
)

const inKilos = atMark(
  [kilos(5000, 500), kilos(4000, 250), kilos(4000, 200), kilos(3000, 100)],
  (scale, value, pick) => {
    const produce = HEAVY[pick] as Produce
    return {
      text: `A balança da feira marca quilos. Quantos gramas tem ${nameOfProduce(produce)}?`,
      sum: '? g',
      figure: dial({ scale, value, produce }),
      answer: value,
      mistakes: [...misread(scale, value), [value % 1000, 'Esqueceu os quilos inteiros.']],
      explanation: ['1 kg tem 1.000 g.', ...howToRead(scale, value, 'g')],
    }
  },
  1000,
)

const litres = (most: number, step: number): Scale => ({ ...kilos(most, step), unit: 'L' })

const fillingLitres = atMark(
  [litres(2000, 250), litres(2000, 100), litres(3000, 200)],
  (scale, value) => ({
    ...fillJug(scale, value, `${whole(value)} mL`),
    explanation: ['1 L tem 1.000 mL.', ...howToRead(scale, value, 'mL')],
  }),
)

const RECIPES = ['A gelatina', 'O suco de caju', 'A sopa']

const stillMissing = atMark(JUGS, (scale, value, pick) => {
  const { most, step, every } = scale
  const missing = most - value
  const wanted = { 500: 'meio litro', 1000: '1 litro' }[most] ?? `${most} mL`
  return {
    text: `${RECIPES[pick]} leva ${wanted} de água. Quantos mililitros ainda faltam na jarra?`,
    sum: '? mL',
    figure: jug({ scale, value }),
    answer: missing,
    mistakes: [
      [value, 'Disse quanto há, e não quanto falta.'],
      [missing + step, 'Errou a leitura por uma marca.'],
      missing > step && [missing - step, 'Errou a leitura por uma marca.'],
      [missing + (value % every), 'Leu só o número escrito antes da marca.'],
      [most + value, 'Somou em vez de subtrair.'],
      missing > every && [missing - every, 'Errou uma troca entre as ordens.'],
      [missing / step, 'Contou as marcas de um em um.'],
    ],
    explanation: [...howToRead(scale, value), `Faltam ${whole(most)} − ${value} = ${missing} mL.`],
  }
})

export const questions = defineQuestions(
  'Leve um copo medidor e uma balança de cozinha. Antes de ler, pergunte sempre quanto vale cada espaço entre as marcas.',
  [
    { title: 'Ler e encher a jarra', forms: [reading, filling] },
    { title: 'Gramas na balança', forms: [inGrams] },
    { title: 'Quanto falta', forms: [stillMissing] },
    { title: 'Marcas em quilos e em litros', forms: [inKilos, fillingLitres] },
  ],
)
