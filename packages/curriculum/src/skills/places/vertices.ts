import { CROSSINGS, plane } from '../../figures/places/plane.ts'
import { moved } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { LETTERS, PLACE, type Wrong } from './letters.ts'
import { markPair, misread, pair, pickPair, SWAPPED, stepsTo } from './pairs.ts'
import { staysIn } from './walking.ts'

const named = (corners: readonly Point[]) =>
  corners.map((at, index) => ({ name: LETTERS[index] as string, at }))

const closed = (corners: readonly Point[]): Point[] => [...corners, corners[0] as Point]

const cornersSaid = (corners: readonly Point[]): string =>
  listed(named(corners).map(({ name, at }) => `${name}${pair(at)}`))

const BASE = { x: range(0, 6), y: range(0, 4), wide: range(2, 6), tall: range(2, 5) }

/** Anticlockwise from the bottom left. `left` and `right` are how far each top corner is moved right. */
function cornersOf(base: Record<keyof typeof BASE, number>, left: number, right: number): Point[] {
  const { x, y, wide, tall } = base
  const top: Point[] = [
    [x + wide + right, y + tall],
    [x + left, y + tall],
  ]
  return [[x, y], [x + wide, y], ...top.slice(wide + right === left ? 1 : 0)]
}

const readVertex = form(
  { ...BASE, left: [-1, 0, 1, 2], right: [-2, -1, 0, 1], place: PLACE, slip: [-1, 1] },
  ({ left, right, place, slip, ...base }) => {
    const corners = cornersOf(base, left, right)
    const [shows, at] = [
      { points: named(corners), outline: closed(corners) },
      corners[place] as Point,
    ]
    return {
      text: `Qual par ordenado localiza o vértice\u00a0${LETTERS[place]}?`,
      figure: plane(shows),
      ...pickPair(at, misread(at, slip)),
      explanation: stepsTo(at),
      hint: plane({ ...shows, read: at }),
    }
  },
  ({ left, right, place, slip, ...base }) => {
    const corners = cornersOf(base, left, right)
    const [x = 0, y = 0] = corners[place] ?? []
    return (
      base.wide + right >= left &&
      staysIn(CROSSINGS, corners) &&
      x !== y &&
      Math.min(x, y) + slip >= 0
    )
  },
)

/** The fourth corner of a parallelogram, whose sides from the first corner are `along` and `up`. */
function fourth(kind: string, sides: (a: number, b: number, c: number) => [Point, Point]): Form {
  const parts = {
    x: range(0, 8),
    y: range(0, 4),
    a: range(2, 5),
    b: range(2, 4),
    c: [-2, -1, 1, 2],
    place: PLACE,
  }
  function cornersFrom({ x, y, a, b, c, place }: Record<keyof typeof parts, number>): Point[] {
    const [along, up] = sides(a, b, c)
    const all: Point[] = [
      [x, y],
      moved([x, y], along),
      moved(moved([x, y], along), up),
      moved([x, y], up),
    ]
    return [...all.slice(place), ...all.slice(0, place)]
  }
  return form(
    parts,
    (drawn) => {
      const corners = cornersFrom(drawn)
      const [a, b, c, d] = corners as [Point, Point, Point, Point]
      const [right, up] = moved(a, b, -1)
      const move = [
        right && `${Math.abs(right)} para a ${right > 0 ? 'direita' : 'esquerda'}`,
        up && `${Math.abs(up)} para ${up > 0 ? 'cima' : 'baixo'}`,
      ].flatMap((words) => words || [])
      const unslanted = 'Não manteve os lados opostos paralelos.'
      const wrongs: Wrong<Point>[] = [
        [[a[0], c[1]], unslanted],
        [[c[0], a[1]], unslanted],
        ...[-1, 1].map((gap): Wrong<Point> => [moved(d, [gap, 0]), 'Errou a medida de um lado.']),
      ]
      return {
        text: `Marque o vértice D, para que ABCD seja um ${kind}.`,
        ...markPair({ points: named([a, b, c]), outline: [a, b, c] }, d, wrongs),
        explanation: [
          `No ${kind}, os lados opostos são paralelos e têm a mesma medida.`,
          `De B até A, anda-se ${listed(move)}. Fazendo o mesmo a partir de C, chega-se a D${pair(d)}.`,
        ],
        hint: plane({ points: named(corners), outline: closed(corners) }),
      }
    },
    (drawn) => staysIn(CROSSINGS, cornersFrom(drawn)),
  )
}

// biome-ignore format: one kind a line
const FOURTHS = [
  fourth('retângulo', (a, b) => [[a + b - 1, 0], [0, b]]),
  fourth('paralelogramo', (a, b, c) => [[a, 0], [c, b]]),
  fourth('quadrado', (_, b, c) => [[b, c], [-c, b]]),
]

const KINDS = [
  { kind: 'quadrado', why: 'Os quatro ângulos são retos, e os quatro lados são iguais.' },
  { kind: 'retângulo', why: 'Os quatro ângulos são retos, mas os lados não são todos iguais.' },
  { kind: 'paralelogramo', why: 'Há dois pares de lados paralelos, e nenhum ângulo reto.' },
  { kind: 'trapézio', why: 'Há só um par de lados paralelos.' },
] as const

function nameIt({ kind, why }: (typeof KINDS)[number], index: number): Form {
  const cornersFrom = ({ lean, ...base }: Record<keyof typeof BASE | 'lean', number>): Point[] =>
    cornersOf(base, index < 2 ? 0 : lean, index === 2 ? lean : 0)
  return form(
    { ...BASE, lean: [-2, -1, 1, 2] },
    (drawn) => {
      const corners = cornersFrom(drawn)
      return {
        text: `Um polígono tem vértices ${cornersSaid(corners)}. Qual nome o descreve melhor?`,
        figure: plane({ points: [] }),
        input: 'choice',
        answer: kind,
        mistakes: KINDS.map((other, at) => [
          other.kind,
          at + index === 1
            ? 'Não comparou as medidas dos lados.'
            : 'Não conferiu a direção dos lados.',
        ]),
        explanation: ['Marque cada vértice e ligue-os na ordem.', `${why} É um ${kind}.`],
        hint: plane({ points: named(corners), outline: closed(corners) }),
      }
    },
    (drawn) =>
      drawn.wide > 2 &&
      (index === 0) === (drawn.wide === drawn.tall) &&
      staysIn(CROSSINGS, cornersFrom(drawn)),
  )
}

const opposite = form(
  BASE,
  (base) => {
    const corners = cornersOf(base, 0, 0)
    const [a, b, c, d] = corners as [Point, Point, Point, Point]
    const mixed = 'Juntou as coordenadas dos vértices errados.'
    return {
      text: `Um retângulo tem os vértices ${cornersSaid([a, b, c])}. Qual é o vértice D?`,
      ...pickPair(d, [
        [[d[1], d[0]], SWAPPED],
        [[a[0], c[0]], mixed],
        [[a[1], c[1]], mixed],
        [[c[0], a[0]], mixed],
        [[c[1], a[1]], mixed],
        [[a[1], c[0]], mixed],
      ]),
      explanation: [
        `D fica na mesma vertical de A, com x igual a ${d[0]}.`,
        `E fica na mesma altura de C, com y igual a ${d[1]}: D${pair(d)}.`,
      ],
      hint: plane({ points: named(corners), outline: closed(corners) }),
    }
  },
  (base) => {
    const { x, y, wide, tall } = base
    return (
      wide !== tall &&
      staysIn(CROSSINGS, cornersOf(base, 0, 0)) &&
      new Set([x, y, x + wide, y + tall]).size === 4
    )
  },
)

export const questions = defineQuestions(
  'Em duplas, um desenha um polígono no plano e dita só os vértices. O outro marca, liga e compara.',
  [
    { title: 'Ler um vértice', forms: [readVertex], quick: true },
    { title: 'Marcar o vértice que falta', forms: FOURTHS },
    { title: 'Dos pares ao polígono', forms: KINDS.map(nameIt) },
    { title: 'O vértice que falta, só pelos pares', forms: [opposite] },
  ],
)
