import type { Draft } from '../../draft.ts'
import { cupfuls, VESSELS, type Vessel } from '../../figures/measures/cupfuls.ts'
import { jug } from '../../figures/measures/jug.ts'
import {
  forSale,
  HEAVY,
  LIGHT,
  nameOfProduce,
  type Produce,
} from '../../figures/measures/produce.ts'
import { weighing } from '../../figures/measures/weighing.ts'
import { total } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { fillJug, millilitres, readJug } from './jugs.ts'

const KINDS: readonly Vessel[] = ['bottle', 'pan', 'jug', 'teapot']
const LEVEL = 'A balança está reta: os dois lados pesam o mesmo.'

const inside = (vessel: Vessel): string => `n${VESSELS[vessel].o} ${VESSELS[vessel].one}`

const inCubes = form({ produce: LIGHT, cubes: range(4, 15) }, ({ produce, cubes }) => ({
  text: `Quantos cubos pesam o mesmo que ${nameOfProduce(produce)}?`,
  figure: weighing({ produce, against: cubes }),
  answer: cubes,
  mistakes: [cubes > 5 && [5, 'Contou só uma fileira.'], ...miscounted(cubes)],
  explanation: [LEVEL, `Conte os cubos: são ${cubes}.`],
}))

const moreCups = form(
  { large: KINDS, small: KINDS, many: range(5, 9), few: range(2, 7) },
  ({ large, small, many, few }) => ({
    text: `${capitalised(inside(large))} cabem quantos copos a mais que ${inside(small)}?`,
    figure: cupfuls({
      all: [
        { vessel: large, cups: many },
        { vessel: small, cups: few },
      ],
    }),
    answer: many - few,
    mistakes: [
      [many, 'Contou só os copos de cima.'],
      [few, 'Contou só os copos de baixo.'],
      [many + few, 'Juntou todos os copos.'],
      ...miscounted(many - few),
    ],
    explanation: [
      `Cabem ${many} copos ${inside(large)} e ${few} ${inside(small)}.`,
      `${many} − ${few} = ${many - few}.`,
    ],
  }),
  ({ large, small, many, few }) => large !== small && many > few + 1,
)

function weighed(produce: Produce, drawn: number[], unit: 'kg' | 'g'): Draft {
  const weights = drawn.filter(Boolean).sort((one, other) => other - one)
  const [all, most, least] = [total(weights), Math.max(...weights), Math.min(...weights)]
  const slip = unit === 'g' ? 100 : 1
  return {
    text: `Quantos ${unit === 'g' ? 'gramas' : 'quilos'} tem ${nameOfProduce(produce)}?`,
    sum: `? ${unit}`,
    figure: weighing({ produce, against: { weights, unit } }),
    answer: all,
    mistakes: [
      [all - least, 'Esqueceu um dos pesos.'],
      [most, 'Leu só o peso maior.'],
      [all + least, 'Somou um peso duas vezes.'],
      [all + slip, 'Errou a soma.'],
      all > slip && [all - slip, 'Errou a soma.'],
      [all + 2 * slip, 'Errou a soma.'],
      all > 2 * slip && [all - 2 * slip, 'Errou a soma.'],
      [weights.length, 'Contou os pesos, sem ler os números.'],
    ],
    explanation: [LEVEL, `Some os pesos: ${weights.join(' + ')} = ${all}.`],
  }
}

const inKilos = form(
  { produce: HEAVY, first: [2, 5], second: [1, 2, 5], third: [0, 1, 2] },
  ({ produce, first, second, third }) => weighed(produce, [first, second, third], 'kg'),
)

const inGrams = form(
  { produce: LIGHT, first: [200, 500], second: [100, 200], third: [0, 20, 50, 100, 200] },
  ({ produce, first, second, third }) => weighed(produce, [first, second, third], 'g'),
)

const LARGE_JUGS = [
  { most: 4, step: 1, every: 2, unit: 'L' },
  { most: 5, step: 1, every: 1, unit: 'L' },
]
const HALF_LITRE = millilitres(500, 50, 100)
const LITRE = millilitres(1000, 100, 200)

const inLitres = form(
  { scale: LARGE_JUGS, value: range(1, 4) },
  ({ scale, value }) => ({
    ...readJug(scale, value),
    text: 'Quantos litros de água há nesta jarra grande?',
    sum: '? L',
  }),
  ({ scale, value }) => value < scale.most,
)

const parts = { scale: [HALF_LITRE, LITRE], mark: range(2, 9) }
const reading = form(parts, ({ scale, mark }) => readJug(scale, mark * scale.step))
const filling = form(parts, ({ scale, mark }) =>
  fillJug(scale, mark * scale.step, `${mark * scale.step} mililitros`),
)

// Options are three tenths of the jug apart, so that a fair guess is enough.
const guessing = form({ most: [500, 1000], tenths: range(1, 9) }, ({ most, tenths }) => {
  const place = Math.floor((tenths - 1) / 3)
  const value = (most * tenths) / 10
  return {
    text: 'Mais ou menos quantos mililitros há na jarra?',
    figure: jug({ scale: millilitres(most, most, most), value }),
    input: 'choice',
    answer: value,
    mistakes: [0, 1, 2].map((at) => [
      value + (3 * (at - place) * most) / 10,
      at < place ? 'Estimou muito para menos.' : 'Estimou muito para mais.',
    ]),
    explanation: [
      `Na metade da altura, seriam ${most / 2} mililitros.`,
      `A água está ${['abaixo da', 'na', 'acima da'][Math.sign(tenths - 5) + 1]} metade: são ${value}.`,
    ],
    hint: jug({ scale: millilitres(most, most / 10, most / 2), value }),
  }
})

const guessingMass = form(
  { produce: [...HEAVY, ...LIGHT], size: range(3, 8) },
  ({ produce, size }) => {
    const isHeavy = HEAVY.includes(produce)
    const [amount, unit, other] = isHeavy
      ? [size, 'quilos', 'gramas']
      : [size * 100, 'gramas', 'quilos']

    return {
      text: `Na feira, quanto pesa ${nameOfProduce(produce)}, mais ou menos?`,
      figure: forSale(produce),
      input: 'choice',
      answer: `${amount} ${unit}`,
      mistakes: [[`${amount} ${other}`, 'Trocou grama por quilo.']],
      explanation: [
        '1 grama é quase nada, como um clipe. 1 quilo é um pacote de feijão.',
        `Então são ${amount} ${unit}.`,
      ],
    }
  },
)

export const questions = defineQuestions(
  'Passe de mão em mão um pacote de 1 kg e um clipe. Encha uma garrafa de 1 litro com copos, e peça um palpite antes.',
  [
    { title: 'Medir com cubos e copos', forms: [inCubes, moreCups] },
    { title: 'Quilos e litros', forms: [inKilos, inLitres] },
    { title: 'Gramas e mililitros', forms: [inGrams, reading, filling] },
    { title: 'Estimar', forms: [guessing, guessingMass] },
  ],
)
