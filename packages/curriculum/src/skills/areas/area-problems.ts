import { notchedOf, rectangleOf } from '../../figures/measures/corners.ts'
import { plot } from '../../figures/measures/plot.ts'
import { grid } from '../../figures/places/grid.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { field, isLying } from './fields.ts'
import { FOR_AREA, onPaper } from './patches.ts'

const ADDED = 'Somou em vez de multiplicar.'
const ROW_MORE = 'Contou uma fileira a mais.'
const ROW_LESS = 'Contou uma fileira a menos.'
const NOT_HALVED = 'Calculou o retângulo inteiro, e não a metade.'

const COVERS = [
  'Quantos metros quadrados de grama cobrem este jardim?',
  'Quantos metros quadrados de piso cobrem este salão?',
  'Quantos metros quadrados tem este paredão, que vai ganhar um grafite?',
]

const covering = form(
  { text: COVERS, wide: range(5, 15), tall: range(3, 9) },
  ({ text, wide, tall }) => ({
    text,
    sum: '? m²',
    figure: field(wide, tall),
    answer: wide * tall,
    mistakes: [
      [2 * (wide + tall), FOR_AREA],
      [wide + tall, ADDED],
      [wide * (tall + 1), ROW_MORE],
      [wide * (tall - 1), ROW_LESS],
      [(wide + 1) * tall, ROW_MORE],
      [wide * wide, 'Usou o mesmo lado duas vezes.'],
      [2 * wide * tall, 'Dobrou a área.'],
    ],
    explanation: [
      `Cabem ${tall} fileiras de ${wide} quadrados de 1 m².`,
      `${tall} × ${wide} = ${wide * tall} m².`,
    ],
    hint: onPaper([{ corners: rectangleOf(wide, tall) }]),
  }),
  isLying,
)

const triangle = (wide: number, tall: number, apex: number): Point[] => [
  [apex, 0],
  [wide, tall],
  [0, tall],
]

const triangleMistakes = (wide: number, tall: number): [number, string][] => [
  [wide * tall, NOT_HALVED],
  [wide + tall, ADDED],
  [(wide * tall) / 4, 'Dividiu ao meio duas vezes.'],
  [(wide * (tall + 1)) / 2, ROW_MORE],
  [(wide * (tall - 1)) / 2, ROW_LESS],
  [((wide + 1) * tall) / 2, ROW_MORE],
  [((wide - 1) * tall) / 2, ROW_LESS],
  [(wide * tall) / 2 + 2, 'Errou o cálculo por pouco.'],
]

const halfOf = (wide: number, tall: number, unit: string): string[] => [
  `O retângulo em volta tem ${wide} × ${tall} = ${wide * tall} ${unit}.`,
  `O triângulo cobre a metade dele: ${wide * tall} ÷ 2 = ${(wide * tall) / 2} ${unit}.`,
]

const onGrid = form(
  { wide: range(4, 10), tall: range(3, 6), apex: range(0, 10), upsideDown: [false, true] },
  ({ wide, tall, apex, upsideDown }) => {
    const corners = triangle(wide, tall, apex).map(
      ([x, y]): Point => (upsideDown ? [wide - x + 1, tall - y + 1] : [x + 1, y + 1]),
    )
    const around = rectangleOf(wide, tall).map(([x, y]): Point => [x + 1, y + 1])
    const paper = { columns: wide + 2, rows: tall + 2, patches: [{ corners }] }
    return {
      text: 'Cada quadradinho vale 1 m². Qual é a área deste canteiro?',
      sum: '? m²',
      figure: grid(paper),
      answer: (wide * tall) / 2,
      mistakes: triangleMistakes(wide, tall),
      explanation: halfOf(wide, tall, 'm²'),
      hint: grid({
        ...paper,
        axes: around.map((corner, at) => [corner, around[(at + 1) % 4] as Point]),
      }),
    }
  },
  ({ wide, tall, apex }) => apex <= wide && (wide * tall) % 2 === 0,
)

const TRIANGLES = [
  ['Qual é a área desta vela de barquinho?', 'cm'],
  ['Qual é a área desta bandeirinha?', 'cm'],
  ['Qual é a área desta praça?', 'm'],
] as const

const withHeight = form(
  { story: TRIANGLES, wide: range(8, 20, 2), tall: range(7, 15), quarter: range(0, 3) },
  ({ story: [text, unit], wide, tall, quarter }) => ({
    text,
    sum: `? ${unit}²`,
    figure: plot({
      name: 'Um triângulo',
      corners: triangle(wide, tall, (wide * quarter) / 4),
      sides: ['', `${wide} ${unit}`],
      height: { from: 0, text: `${tall} ${unit}` },
    }),
    answer: (wide * tall) / 2,
    mistakes: triangleMistakes(wide, tall),
    explanation: halfOf(wide, tall, `${unit}²`),
  }),
)

const inTwoPieces = form(
  { wide: range(8, 14), tall: range(6, 9), across: range(3, 7), down: range(2, 5) },
  ({ wide, tall, across, down }) => {
    const [top, side] = [wide - across, tall - down]
    const area = wide * tall - across * down
    return {
      text: 'Esta é a planta de uma casa. Qual é a área dela?',
      sum: '? m²',
      figure: plot({
        name: 'Uma figura em L, sem o canto de cima à direita',
        corners: notchedOf(wide, tall, [across, down]),
        sides: [`${top} m`, '', '', `${side} m`, `${wide} m`, `${tall} m`],
      }),
      answer: area,
      mistakes: [
        [wide * tall, 'Não tirou o canto que falta.'],
        [2 * (wide + tall), FOR_AREA],
        [top * tall + wide * side, 'Contou um pedaço duas vezes.'],
        [wide * side, 'Calculou só um dos pedaços.'],
        [top * tall, 'Calculou só um dos pedaços.'],
        [area + 10, 'Errou uma troca entre as ordens.'],
        [area - 10, 'Errou uma troca entre as ordens.'],
      ],
      explanation: [
        `Corte em dois retângulos. O de baixo tem ${wide} × ${side} = ${wide * side} m².`,
        `O de cima tem ${tall} − ${side} = ${down} m de lado: ${top} × ${down} = ${top * down} m².`,
        `${wide * side} + ${top * down} = ${area} m².`,
      ],
    }
  },
  ({ wide, tall, across, down }) => wide - across >= 3 && tall - down >= 3,
)

// biome-ignore format: a table
const RATES = [
  { unit: 'mudas', rates: [4, 6, 9], tell: (rate: number) => `Nesta horta cabem ${rate} mudas de alface em cada metro quadrado. Quantas cabem ao todo?` },
  { unit: 'L', rates: [5, 10, 20], tell: (rate: number) => `Uma chuva deixou ${rate} L de água em cada metro quadrado deste telhado. Quantos litros foram para a cisterna?` },
  { unit: 'pessoas', rates: [2, 3, 4], tell: (rate: number) => `Num show de frevo, havia ${rate} pessoas em cada metro quadrado deste pátio. Quantas pessoas havia?` },
]

const perSquareMetre = form(
  { story: RATES, pick: range(0, 2), wide: range(5, 15), tall: range(3, 9) },
  ({ story: { unit, rates, tell }, pick, wide, tall }) => {
    const [rate, area] = [rates[pick] as number, wide * tall]
    return {
      text: tell(rate),
      sum: `? ${unit}`,
      figure: field(wide, tall),
      answer: area * rate,
      mistakes: [
        [area, 'Parou na área.'],
        [2 * (wide + tall) * rate, FOR_AREA],
        [(wide + tall) * rate, ADDED],
        [(area + wide) * rate, ROW_MORE],
        [(area - wide) * rate, ROW_LESS],
        [(area + tall) * rate, ROW_MORE],
        [2 * area * rate, 'Dobrou a área.'],
      ],
      explanation: [
        `A área é de ${tall} × ${wide} = ${area} m².`,
        `${area} × ${rate} = ${whole(area * rate)} ${unit}.`,
      ],
    }
  },
  isLying,
)

export const questions = defineQuestions(
  'Faça 1 m² de jornal e cubra um canto da sala. Corte um retângulo pela diagonal e sobreponha os dois triângulos.',
  [
    { title: 'Retângulos', forms: [covering] },
    { title: 'Triângulo é meio retângulo', forms: [onGrid, withHeight] },
    { title: 'Problemas em duas etapas', forms: [inTwoPieces, perSquareMetre] },
  ],
)
