import type { DraftMistake } from '../../draft.ts'
import { anglesOf, DEGREE, isSame, lengthsOf } from '../../figures/plane/geometry.ts'
import { marked } from '../../figures/plane/marked.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { amongWords, hueOf } from './choosing.ts'
import { completing, FLIP, flipped } from './completing.ts'

/** An equilateral triangle is isosceles too, so the option says that it is not one. */
const BY_SIDES = ['equilátero', 'isósceles, mas não equilátero', 'escaleno']
const SIDES_SEEN = [
  'Os três lados são iguais: é equilátero.',
  'Só dois lados são iguais: é isósceles.',
  'Os três lados são diferentes: é escaleno.',
]
const BY_ANGLES = ['acutângulo', 'retângulo', 'obtusângulo']
const ANGLES_SEEN = [
  'Os três ângulos são menores que 90°: é acutângulo.',
  'O quadradinho marca um ângulo reto, de 90°: é retângulo.',
  'Há um ângulo maior que 90°: é obtusângulo.',
]
const [MISJUDGED_SIDES, MISJUDGED_ANGLES] = [
  'Não comparou os três lados, ou trocou os nomes.',
  'Não comparou o maior ângulo com 90°, ou trocou os nomes.',
]

/** Places in the lists above. */
const sidesClass = (lengths: number[]): number =>
  lengths.filter((length, at) => !lengths.slice(0, at).some((one) => isSame(one, length))).length -
  1

function anglesClass(angles: number[]): number {
  const widest = Math.max(...angles)
  return isSame(widest, 90) ? 1 : widest < 90 ? 0 : 2
}

function withSides(a: number, b: number, c: number): Point[] {
  const x = (a * a + c * c - b * b) / (2 * a)
  return [
    [0, 0],
    [a, 0],
    [x, -Math.sqrt(c * c - x * x)],
  ]
}

const withAngles = (angles: number[]): Point[] =>
  withSides(...(angles.map((angle) => Math.sin(angle * DEGREE)) as [number, number, number]))

const TURN = [0, 15, 165, 180, 200, 345, 90] as const
const LENGTH = range(3, 12)

const bySides = form(
  { kind: range(0, 2), a: LENGTH, b: LENGTH, c: LENGTH, turn: TURN },
  ({ kind, a, b, c, turn }) => ({
    text: 'Como se classifica este triângulo quanto aos lados?',
    figure: marked({
      points: withSides(...sidesFor(kind, a, b, c)),
      turn,
      hue: hueOf(a + b),
      lengths: true,
    }),
    ...amongWords(BY_SIDES[kind] as string, BY_SIDES, MISJUDGED_SIDES),
    explanation: [
      `Os lados medem ${listed(sidesFor(kind, a, b, c).map((side) => `${side} cm`))}.`,
      SIDES_SEEN[kind] as string,
    ],
  }),
  // One test for all three kinds keeps them equally common.
  ({ a, b, c }) => a > b && b > c && b + c > a + 1,
)

const sidesFor = (kind: number, a: number, b: number, c: number): [number, number, number] =>
  kind === 0 ? [b, b, b] : kind === 2 ? [a, b, c] : c % 2 ? [a, b, b] : [a, a, c]

/** For each class of angles, some that are isosceles and some that are scalene. The widest comes first. */
const ANGLES = [
  [
    [70, 70, 40],
    [80, 50, 50],
    [70, 55, 55],
    [75, 75, 30],
    [80, 60, 40],
    [85, 50, 45],
    [75, 60, 45],
    [70, 60, 50],
  ],
  [
    [90, 45, 45],
    [90, 45, 45],
    [90, 45, 45],
    [90, 45, 45],
    [90, 60, 30],
    [90, 50, 40],
    [90, 35, 55],
    [90, 42, 48],
  ],
  [
    [100, 40, 40],
    [110, 35, 35],
    [120, 30, 30],
    [96, 42, 42],
    [95, 50, 35],
    [105, 45, 30],
    [100, 30, 50],
    [110, 40, 30],
  ],
]

const drawn = { kind: range(0, 2), nth: range(0, 7), turn: TURN.slice(0, 6) }
const anglesFor = (kind: number, nth: number): number[] => ANGLES[kind]?.[nth] ?? []

const byAngles = form(drawn, ({ kind, nth, turn }) => {
  const angles = anglesFor(kind, nth)
  return {
    text: 'Como se classifica este triângulo quanto aos ângulos?',
    figure: marked({
      points: withAngles(angles),
      turn,
      hue: hueOf(nth),
      degrees: true,
      noTicks: true,
    }),
    ...amongWords(BY_ANGLES[kind] as string, BY_ANGLES, MISJUDGED_ANGLES),
    explanation: [`O maior ângulo mede ${angles[0]}°.`, ANGLES_SEEN[kind] as string],
  }
})

const bothNames = (kind: number, isIsosceles: boolean): string =>
  `${BY_ANGLES[kind]} e ${isIsosceles ? 'isósceles' : 'escaleno'}`

const byBoth = form({ ...drawn, noTicks: [false, true] }, ({ kind, nth, turn, noTicks }) => {
  const angles = anglesFor(kind, nth)
  const sides = sidesClass(angles)
  const [isIsosceles, other] = [sides === 1, (kind + 1 + (nth % 2)) % 3]
  const shows = { points: withAngles(angles), turn, hue: hueOf(nth), degrees: true }
  const mistakes: DraftMistake[] = [
    [bothNames(kind, !isIsosceles), MISJUDGED_SIDES],
    [bothNames(other, isIsosceles), MISJUDGED_ANGLES],
    [bothNames(other, !isIsosceles), MISJUDGED_ANGLES],
  ]
  return {
    text: `${noTicks ? 'Ângulos iguais ficam de frente para lados iguais' : 'Só lados com tracinhos são iguais'}. Que triângulo é este?`,
    figure: marked({ ...shows, noTicks }),
    input: 'choice',
    answer: bothNames(kind, isIsosceles),
    mistakes,
    explanation: [ANGLES_SEEN[kind] as string, SIDES_SEEN[sides] as string],
    hint: noTicks ? marked(shows) : undefined,
  }
})

/** The classes of angles and of sides that are asked for, and triangles that have them. */
const TASKS: { angles?: number; sides?: number; all: string[] }[] = [
  { angles: 1, all: ['1,4 5,4 1,1', '1,1 3,3 5,1', '0,2 4,4 1,0'] },
  { angles: 2, all: ['2,3 6,3 0,1', '3,1 3,4 5,0', '0,3 6,3 2,2'] },
  { angles: 0, all: ['1,4 5,4 2,0', '1,0 1,4 5,1', '0,3 5,4 3,0'] },
  { sides: 1, all: ['1,4 5,4 3,1', '1,1 1,3 6,2', '0,1 6,1 3,3'] },
  { angles: 1, sides: 1, all: ['1,4 4,4 1,1', '0,4 6,4 3,1', '2,1 5,2 1,4'] },
  { angles: 2, sides: 1, all: ['0,3 6,3 3,1', '1,1 5,1 3,2', '2,0 2,4 3,2'] },
]
const NEEDS = ['três ângulos menores que 90°', 'um ângulo de 90°', 'um ângulo maior que 90°']

const drawIt = form(
  { task: TASKS, nth: range(0, 2), flip: FLIP, seed: range(0, 3) },
  ({ task, nth, flip, seed }) => {
    const { angles = -1, sides, all } = task
    const names = [BY_ANGLES[angles], sides && 'isósceles'].filter(Boolean) as string[]
    const needs = [NEEDS[angles], sides && 'dois lados iguais'].filter(Boolean) as string[]
    const faultOf = (corners: Point[]): string | false =>
      (angles >= 0 &&
        anglesClass(anglesOf(corners)) !== angles &&
        'Não comparou o maior ângulo com 90°.') ||
      (sides === 1 && sidesClass(lengthsOf(corners)) !== 1 && 'Não deixou dois lados iguais.')
    return {
      text: `Mova o ponto destacado para formar um triângulo ${listed(names)}.`,
      ...completing({ pegs: flipped(all[nth] ?? '', flip), seed, faultOf }),
      explanation: [
        `Esse triângulo precisa ter ${listed(needs)}.`,
        angles >= 0 && 'Compare os ângulos com o canto de um quadradinho da malha.',
        sides === 1 && 'Dois lados são iguais quando dão os mesmos passos na malha.',
      ],
    }
  },
)

export const questions = defineQuestions(
  'Cada grupo monta triângulos com canudos de 6, 8, 10 e 12 cm, compara o maior ângulo com o canto de uma folha e cola cada um numa tabela de lados por ângulos.',
  [
    { title: 'Pelos lados', forms: [bySides] },
    { title: 'Pelos ângulos', forms: [byAngles] },
    { title: 'Pelos lados e pelos ângulos', forms: [byBoth] },
    { title: 'Construir na malha', forms: [drawIt] },
  ],
)
