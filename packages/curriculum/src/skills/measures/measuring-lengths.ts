import { rectangleOf, triangleOf } from '../../figures/measures/corners.ts'
import { isLifelike, linedUp, UNITS, type Unit } from '../../figures/measures/lined-up.ts'
import { plot } from '../../figures/measures/plot.ts'
import { ruler } from '../../figures/measures/ruler.ts'
import { canMeasure } from '../../figures/measures/strips.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, oneTo } from '../../writing.ts'
import { miscalculated, miscounted } from '../slips.ts'
import {
  CENTIMETRES,
  inMillimetresSteps,
  millimetres,
  nameOf,
  ribbonBoard,
  SMALL_THINGS,
  THINGS,
} from './lengths.ts'
import { misread } from './reading.ts'

const MEASURERS: readonly Unit[] = ['clip', 'rubber', 'cube']

const inUnits = form(
  { thing: THINGS, unit: MEASURERS, length: range(3, 8), spare: range(0, 2) },
  ({ thing, unit, length, spare }) => {
    const { many, o } = UNITS[unit]
    return {
      text: `Quant${o}s ${many} mede ${nameOf(thing)}?`,
      figure: linedUp({ thing, length, rows: [{ unit, size: 1, count: length + spare }] }),
      answer: length,
      mistakes: [[length + spare, 'Contou também o que passa da ponta.'], ...miscounted(length)],
      explanation: [
        `Conte só de uma ponta até a outra: ${oneTo(length).join(', ')}.`,
        `${capitalised(nameOf(thing))} mede ${length} ${many}.`,
      ],
    }
  },
  ({ thing, unit, length }) => isLifelike(thing, unit, length),
)

const onRuler = form(
  { thing: THINGS, to: range(3, 10) },
  ({ thing, to }) => ({
    text: `Quantos centímetros mede ${nameOf(thing)}?`,
    sum: '? cm',
    figure: ruler({ scale: CENTIMETRES, lying: [{ thing, from: 0, to }] }),
    answer: to,
    mistakes: [
      [to + 1, 'Contou também a marca do zero.'],
      ...miscounted(to),
      [CENTIMETRES.most - to, 'Contou a partir do fim da régua.'],
      to > 3 && [to - 3, 'Perdeu-se na contagem.'],
      to > 6 && [CENTIMETRES.most, 'Leu o fim da régua.'],
    ],
    explanation: ['Uma ponta está no zero.', `A outra está no ${to}: são ${to} centímetros.`],
  }),
  ({ thing, to }) => canMeasure(thing, to),
)

const pulling = form({ to: range(2, 9) }, ({ to }) => ({
  text: `Estique a fita até ela medir ${to} centímetros.`,
  board: ribbonBoard(CENTIMETRES),
  answer: to,
  mistakes: [
    [to - 1, 'Contou também a marca do zero.'],
    [to + 1, 'Passou uma marca.'],
  ],
  explanation: ['A fita começa no zero.', `Ela deve terminar na marca do ${to}.`],
}))

const longerBy = form(
  { thing: ['pencil', 'brush', 'crayon'], long: range(6, 10), short: range(2, 7) },
  ({ thing, long, short }) => ({
    text: `Quantos centímetros ${nameOf(thing)} tem a mais que a fita?`,
    sum: '? cm',
    figure: ruler({
      scale: CENTIMETRES,
      lying: [
        { thing, from: 0, to: long },
        { thing: 'ribbon', from: 0, to: short },
      ],
    }),
    answer: long - short,
    mistakes: [
      [long, 'Leu só a medida maior.'],
      [short, 'Leu só a medida menor.'],
      [long + short, 'Somou as duas medidas.'],
      ...miscounted(long - short),
    ],
    explanation: [
      `${capitalised(nameOf(thing))} mede ${long} centímetros, e a fita mede ${short}.`,
      `${long} − ${short} = ${long - short}.`,
    ],
  }),
  ({ thing, long, short }) => long > short + 1 && canMeasure(thing, long),
)

// Options are three units apart, so that a fair guess is enough.
const guessing = form(
  { thing: THINGS, unit: MEASURERS, length: range(2, 10) },
  ({ thing, unit, length }) => {
    const place = Math.floor((length - 2) / 3)
    const { many, o } = UNITS[unit]
    const rowOf = (count: number) => linedUp({ thing, length, rows: [{ unit, size: 1, count }] })
    return {
      text: `Mais ou menos quant${o}s ${many} mede ${nameOf(thing)}?`,
      figure: rowOf(1),
      input: 'choice',
      answer: length,
      mistakes: [0, 1, 2].map((at) => [
        length + 3 * (at - place),
        at < place ? 'Estimou muito para menos.' : 'Estimou muito para mais.',
      ]),
      explanation: [`Imagine uma fila de ${many} até a ponta.`, `Cabem ${length}.`],
      hint: rowOf(length),
    }
  },
  ({ thing, unit, length }) => isLifelike(thing, unit, length),
)

const FORGOT_SIDE = 'Esqueceu um dos lados.'

const aroundRoom = form(
  { wide: range(3, 9), tall: range(3, 6), unit: ['metros', 'passos'] },
  ({ wide, tall, unit }) => {
    const [sides, short] = [[wide, tall, wide, tall], unit === 'metros' ? 'm' : unit]
    const all = 2 * (wide + tall)
    return {
      text: `Esta é uma sala, vista de cima. Quantos ${unit} mede a volta toda?`,
      sum: `? ${short}`,
      figure: plot({
        name: 'Um retângulo',
        corners: rectangleOf(wide, tall),
        sides: sides.map((side) => `${side} ${short}`),
      }),
      answer: all,
      mistakes: [
        [wide + tall, 'Somou só dois lados.'],
        [all - tall, FORGOT_SIDE],
        [all + wide, 'Somou um lado duas vezes.'],
        [all - 4, 'Perdeu-se na contagem.'],
        ...miscalculated(all),
      ],
      explanation: ['A volta passa pelos quatro lados.', `${sides.join(' + ')} = ${all}.`],
    }
  },
)

const aroundTriangle = form(
  { right: range(3, 8), base: range(4, 9), left: range(3, 8) },
  ({ right, base, left }) => {
    const all = right + base + left
    return {
      text: 'Quantos centímetros mede o contorno do triângulo?',
      sum: '? cm',
      figure: plot({
        name: 'Um triângulo',
        corners: triangleOf(right, base, left),
        sides: [right, base, left].map((side) => `${side} cm`),
      }),
      answer: all,
      mistakes: [
        [all - base, FORGOT_SIDE],
        [all + left, 'Somou um lado duas vezes.'],
        ...miscalculated(all),
      ],
      explanation: ['O contorno passa pelos três lados.', `${right} + ${base} + ${left} = ${all}.`],
    }
  },
  ({ right, base, left }) => base >= Math.max(left, right) && left + right > base + 1,
)

const TINY = millimetres(30)

const inMillimetres = form(
  { thing: SMALL_THINGS, to: range(11, 29) },
  ({ thing, to }) => ({
    text: `Cada espacinho é 1 milímetro. Quanto mede ${nameOf(thing)}?`,
    sum: '? mm',
    figure: ruler({ scale: TINY, lying: [{ thing, from: 0, to }] }),
    answer: to,
    mistakes: misread(TINY, to),
    explanation: inMillimetresSteps(to),
  }),
  ({ to }) => to % 10 > 0,
)

export const questions = defineQuestions(
  'Meça a mesa com palmos e a sala com passos. Depois use a régua, sempre com a ponta do objeto no zero.',
  [
    { title: 'Medir com objetos', forms: [inUnits] },
    { title: 'Centímetros na régua', forms: [onRuler, pulling] },
    { title: 'Estimar e comparar', forms: [guessing, longerBy] },
    { title: 'Contornos', forms: [aroundRoom, aroundTriangle] },
    { title: 'Milímetros', forms: [inMillimetres] },
  ],
)
