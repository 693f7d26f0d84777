import { createRandom } from '@fliperama/game-loop'
import { notchedOf, triangleOf } from '../../figures/measures/corners.ts'
import { plot } from '../../figures/measures/plot.ts'
import { total } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { miscalculated, misexchanged } from '../slips.ts'
import { field, isLying } from './fields.ts'
import { blobOf, FOR_PERIMETER, onPaper, perimeterOf } from './patches.ts'

const FORGOT_SIDE = 'Esqueceu um dos lados.'
const TWO_SIDES = 'Somou só dois lados.'
const inMetres = (sides: number[]): string[] => sides.map((side) => `${side} m`)

const onGrid = form({ count: range(4, 11), seed: range(0, 99) }, ({ count, seed }) => {
  const squares = blobOf(count, 5, 3, createRandom(seed))
  const all = perimeterOf(squares)
  const flat = 2 * new Set(squares.map(([x]) => x)).size
  return {
    text: 'O lado de cada quadradinho mede 1 cm. Qual é o perímetro da figura?',
    sum: '? cm',
    figure: onPaper([{ squares }]),
    answer: all,
    mistakes: [
      [count, FOR_PERIMETER],
      [all - 2, 'Pulou lados nos cantos.'],
      [all + 2, 'Contou lados duas vezes.'],
      [all - 4, 'Contou quadradinhos da borda, e não lados.'],
      [all + 4, 'Contou também os quadradinhos dos cantos, por fora.'],
      [all - 1, FORGOT_SIDE],
      [all + 1, 'Contou o primeiro lado de novo.'],
    ],
    explanation: [
      'O perímetro é a medida do contorno: conte os lados de quadradinho em volta.',
      `São ${flat} deitados e ${all - flat} em pé: ${flat} + ${all - flat} = ${all} cm.`,
    ],
  }
})

const PLACES = [
  'uma horta',
  'um galinheiro',
  'um salão de forró',
  'um terreiro de café',
  'um curral',
]
const sides = { place: PLACES, wide: range(6, 18), tall: range(4, 12) }

const ofRectangle = form(
  sides,
  ({ place, wide, tall }) => {
    const all = 2 * (wide + tall)
    return {
      text: `Este retângulo é a planta de ${place}. Qual é o perímetro?`,
      sum: '? m',
      figure: field(wide, tall),
      answer: all,
      mistakes: [
        [wide + tall, TWO_SIDES],
        [wide * tall, FOR_PERIMETER],
        [all - tall, FORGOT_SIDE],
        [4 * wide, 'Somou quatro lados iguais.'],
        [4 * tall, 'Somou quatro lados iguais.'],
        ...misexchanged(all),
      ],
      explanation: [
        'No retângulo, os lados opostos são iguais.',
        `${wide} + ${tall} + ${wide} + ${tall} = ${all} m.`,
      ],
    }
  },
  isLying,
)

const ofNotched = form(
  { wide: range(9, 12), tall: range(7, 8), across: range(5, 7), down: range(4, 5) },
  ({ wide, tall, across, down }) => {
    const each = [wide - across, down, across, tall - down, wide, tall]
    const all = total(each)
    return {
      text: 'Quantos metros de muro dão a volta neste quintal?',
      sum: '? m',
      figure: plot({
        name: 'Uma figura em L',
        corners: notchedOf(wide, tall, [across, down]),
        sides: inMetres(each),
      }),
      answer: all,
      mistakes: [
        [all - down, FORGOT_SIDE],
        [all + wide - across, 'Somou um lado duas vezes.'],
        ...misexchanged(all),
        ...miscalculated(all),
      ],
      explanation: ['Some os seis lados, sem pular nenhum.', `${each.join(' + ')} = ${all} m.`],
    }
  },
  ({ wide, across }) => wide - across >= 3,
)

const triangleSide = form(
  { right: range(6, 14), base: range(8, 16), left: range(6, 14) },
  ({ right, base, left }) => ({
    text: `O perímetro desta bandeirinha é de ${right + base + left} cm. Quanto mede o lado que falta?`,
    sum: '? cm',
    figure: plot({
      name: 'Um triângulo',
      corners: triangleOf(right, base, left),
      sides: ['?', `${base} cm`, `${left} cm`],
    }),
    answer: right,
    mistakes: [
      [base + left, 'Só somou os lados conhecidos.'],
      [right + left, 'Tirou só um dos lados.'],
      ...miscalculated(right),
      [right - 3, 'Errou o cálculo por pouco.'],
    ],
    explanation: [
      `Os lados conhecidos somam ${base} + ${left} = ${base + left} cm.`,
      `${right + base + left} − ${base + left} = ${right} cm.`,
    ],
  }),
  ({ right, base, left }) => base >= Math.max(left, right) && left + right > base + 3,
)

const rectangleSide = form(
  sides,
  ({ place, wide, tall }) => {
    const all = 2 * (wide + tall)
    return {
      text: `Este retângulo é a planta de ${place}, com ${all} m de perímetro. Quanto mede o lado que falta?`,
      sum: '? m',
      figure: field(wide, tall, '?'),
      answer: tall,
      mistakes: [
        [2 * tall, 'Não repartiu a sobra entre os dois lados.'],
        [all - wide, 'Tirou só um dos lados.'],
        ...miscalculated(tall),
        [tall / 2, 'Repartiu a sobra entre quatro lados.'],
      ],
      explanation: [
        `Dois lados medem ${wide} m: ${all} − ${2 * wide} = ${2 * tall}.`,
        `Os outros dois são iguais: ${2 * tall} ÷ 2 = ${tall} m.`,
      ],
    }
  },
  isLying,
)

const ROUNDS = [
  (rounds: number) =>
    `A cerca deste curral tem ${rounds} voltas de arame. Quantos metros de arame são?`,
  (rounds: number) =>
    `Na festa junina, as bandeirinhas dão ${rounds} voltas neste pátio. Quantos metros de barbante são?`,
  (rounds: number) =>
    `Antes da roda de capoeira, a turma corre ${rounds} voltas neste pátio. Quantos metros corre?`,
]

const inRounds = form(
  { tell: ROUNDS, wide: sides.wide, tall: sides.tall, rounds: range(2, 5) },
  ({ tell, wide, tall, rounds }) => {
    const one = 2 * (wide + tall)
    const all = rounds * one
    return {
      text: tell(rounds),
      sum: '? m',
      figure: field(wide, tall),
      answer: all,
      mistakes: [
        [one, 'Contou só uma volta.'],
        [all / 2, TWO_SIDES],
        [rounds * wide * tall, FOR_PERIMETER],
        [all + one, 'Contou uma volta a mais.'],
        [all - rounds * tall, FORGOT_SIDE],
        ...misexchanged(all),
      ],
      explanation: [
        `Uma volta tem ${wide} + ${tall} + ${wide} + ${tall} = ${one} m.`,
        `${rounds} × ${one} = ${all} m.`,
      ],
    }
  },
  isLying,
)

const lessGate = form(
  { wide: sides.wide, tall: sides.tall, gate: range(2, 4) },
  ({ wide, tall, gate }) => {
    const one = 2 * (wide + tall)
    return {
      text: `Esta horta vai ser cercada com tela, menos no portão, que tem ${gate} m. Quantos metros de tela serão usados?`,
      sum: '? m',
      figure: field(wide, tall),
      answer: one - gate,
      mistakes: [
        [one, 'Esqueceu o portão.'],
        [wide + tall - gate, TWO_SIDES],
        [one + gate, 'Somou o portão em vez de tirar.'],
        [wide * tall - gate, FOR_PERIMETER],
        [one - gate - tall, FORGOT_SIDE],
        ...misexchanged(one - gate),
      ],
      explanation: [
        `A volta toda tem ${wide} + ${tall} + ${wide} + ${tall} = ${one} m.`,
        `${one} − ${gate} = ${one - gate} m.`,
      ],
    }
  },
  isLying,
)

export const questions = defineQuestions(
  'Contorne a mesa com um barbante, estique-o e meça. Depois meça cada lado e compare com a soma.',
  [
    { title: 'Contorno na malha', forms: [onGrid] },
    { title: 'Somar os lados', forms: [ofRectangle, ofNotched] },
    { title: 'Cercas e voltas', forms: [inRounds, lessGate] },
    { title: 'O lado que falta', forms: [triangleSide, rectangleSide] },
  ],
)
