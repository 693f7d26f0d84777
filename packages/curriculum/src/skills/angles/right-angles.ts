import { corners } from '../../figures/angles/corners.ts'
import { total } from '../../figures/shapes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { LETTERS, PLACE } from '../places/letters.ts'
import { rotated, TURN } from './polygons.ts'

/** Every angle that is not right is at least 20° from it, so that the eye can tell. */
const isClear = (size: number): boolean => size >= 40 && size <= 150 && Math.abs(size - 90) >= 20

/** With the angle that closes the polygon. */
const closed = (...sizes: number[]): number[] => [...sizes, 180 * (sizes.length - 1) - total(sizes)]

const NAMES = ['mais fechado que o reto', 'igual ao ângulo reto', 'mais aberto que o reto']
const WHY = [
  'O esquadro não cabe: ele passa para fora da figura.',
  'Os dois lados do ângulo encostam certinho no esquadro.',
  'Sobra espaço entre o esquadro e um dos lados.',
]

const withSquare = (kind: number, sizes: readonly number[]): Form =>
  form(
    { size: sizes, second: range(70, 120, 10), third: range(70, 120, 10), turn: TURN },
    ({ size, second, third, turn }) => ({
      text: 'O canto do esquadro é um ângulo reto. Como é o ângulo marcado na figura?',
      figure: corners({ sizes: closed(size, second, third), turn, tested: 0 }),
      input: 'choice',
      answer: NAMES[kind] as string,
      mistakes: NAMES.map((name, at) => [
        name,
        at + kind === 2
          ? 'Trocou mais aberto por mais fechado.'
          : 'Não comparou os dois lados com o esquadro.',
      ]),
      explanation: [WHY[kind] as string, `O ângulo é ${NAMES[kind]}.`],
    }),
    ({ size, second, third }) => Math.abs(size + second + third - 265) <= 35,
  )

const findRight = form(
  { second: range(50, 140, 10), third: range(50, 140, 10), place: PLACE, turn: TURN },
  ({ second, third, place, turn }) => {
    const sizes = rotated(closed(90, second, third), place)
    const shows = { sizes, turn, names: LETTERS }
    return {
      text: 'Qual ângulo da figura é reto? Teste com o canto de uma folha.',
      figure: corners(shows),
      input: 'choice',
      answer: LETTERS[place] as string,
      mistakes: sizes.map((size, at) => [
        LETTERS[at] as string,
        `Escolheu um ângulo mais ${size > 90 ? 'aberto' : 'fechado'} que o reto.`,
      ]),
      explanation: [
        'Um ângulo reto continua reto quando a figura está inclinada.',
        `O esquadro só encaixa no ângulo ${LETTERS[place]}.`,
      ],
      hint: corners({ ...shows, tested: place, told: 'right' }),
    }
  },
  ({ second, third }) => closed(90, second, third).slice(1).every(isClear),
)

// biome-ignore format: by how many right angles they have
const POLYGONS = [
  [[60, 60, 60], [65, 115, 65, 115], [60, 60, 120, 120], [120, 120, 120, 120, 120, 120]],
  [[90, 45, 45], [90, 55, 35], [90, 115, 40, 115], [90, 110, 115, 115, 110]],
  [[90, 90, 120, 60], [90, 120, 90, 60], [90, 90, 120, 120, 120], [90, 135, 135, 90, 135, 135]],
  [[90, 90, 135, 90, 135], [90, 90, 90, 135, 135], [90, 90, 120, 90, 150], [90, 150, 90, 150, 90, 150]],
  [[90, 90, 90, 90]],
]

const countRight = (polygons: number[][], answer: number): Form =>
  form({ sizes: polygons, turn: TURN }, ({ sizes, turn }) => ({
    text: 'Quantos ângulos retos tem esta figura?',
    figure: corners({ sizes, turn }),
    input: 'choice',
    answer,
    mistakes: POLYGONS.map((_, count) => [
      count,
      count < answer
        ? 'Não reconheceu um ângulo reto inclinado.'
        : 'Contou um ângulo que não é reto.',
    ]),
    explanation: [
      `Teste os ${sizes.length} cantos, um por um, com o canto de uma folha.`,
      answer === 0
        ? 'A folha não encaixa em nenhum: não há ângulo reto.'
        : `A folha encaixa em ${counted(answer, 'canto')}. O quadradinho marca cada ângulo reto.`,
    ],
    hint: corners({ sizes, turn, told: 'right' }),
  }))

export const questions = defineQuestions(
  'Dobre um papel duas vezes para fazer um canto reto, e saiam testando os cantos da sala e de figuras recortadas.',
  [
    {
      title: 'Comparar com o esquadro',
      forms: [[55, 60, 65, 70], [90], [110, 120, 130]].map((sizes, kind) =>
        withSquare(kind, sizes),
      ),
    },
    { title: 'Achar o ângulo reto, em qualquer posição', forms: [findRight], quick: true },
    { title: 'Contar os ângulos retos', forms: POLYGONS.map(countRight) },
  ],
)
