import type { DraftMistake } from '../../draft.ts'
import { allSame, anglesOf, DEGREE, lengthsOf, regular } from '../../figures/plane/geometry.ts'
import { marked } from '../../figures/plane/marked.ts'
import type { Point } from '../../figures/shapes.ts'
import { solid } from '../../figures/solids/solid.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { namesNear, polygonName } from './any-polygon.ts'
import { amongWords, hueOf } from './choosing.ts'

/** From the lengths of all sides but the last, and the angles between them. */
function walked(lengths: number[], angles: number[]): Point[] {
  let [x, y, heading] = [0, 0, 0]
  const rest = lengths.map((length, at): Point => {
    x += length * Math.cos(heading * DEGREE)
    y += length * Math.sin(heading * DEGREE)
    heading += 180 - (angles[at] ?? 0)
    return [x, y]
  })
  return [[0, 0], ...rest]
}

// Every length and angle of these is a whole number, so their labels are exact.
const VERDICTS: { words: string; shapes: ((side: number) => Point[])[] }[] = [
  {
    words: 'Sim, é regular',
    shapes: [3, 4, 5, 6].map((sides) => (side) => regular(sides, side)),
  },
  {
    words: 'Não, só por causa dos ângulos',
    shapes: [
      (side) => walked([side, side, side], [70, 110]),
      (side) => walked([side, side, side], [100, 80]),
      (side) => walked([side, side, side, side], [150, 60, 150]),
      (side) => walked([side, side, side, side, side], [130, 100, 130, 130]),
    ],
  },
  {
    words: 'Não, só por causa dos lados',
    shapes: [
      (side) => walked([side + 1, side, side + 1], [90, 90]),
      (side) => walked([2 * side, side, 2 * side], [90, 90]),
      (side) => walked([side + 2, side, side, side + 2, side], [120, 120, 120, 120]),
      (side) => walked([side + 1, side, side + 1, side, side + 1], [120, 120, 120, 120]),
    ],
  },
  {
    words: 'Não, por causa dos lados e dos ângulos',
    shapes: [
      (side) => walked([side + 2, side, side + 2], [70, 110]),
      (side) => walked([side + 1, side, side + 1], [105, 75]),
      (side) => walked([side + 1, side, side + 1], [120, 120]),
      (side) => walked([side + 2, side, side, side + 2, side], [130, 100, 130, 130]),
    ],
  },
]

const drawn = { verdict: VERDICTS, nth: range(0, 3), side: range(4, 7), turn: range(0, 180, 180) }
const DEFINITION = 'Um polígono regular tem todos os lados iguais e todos os ângulos iguais.'

function found(points: Point[]): string {
  const are = (values: number[]): string =>
    allSame(values) ? 'são todos iguais' : 'não são todos iguais'
  return `Aqui, os lados ${are(lengthsOf(points))}, e os ângulos ${are(anglesOf(points))}.`
}

const isRegular = form(drawn, ({ verdict, nth, side, turn }) => {
  const points = verdict.shapes[nth]?.(side) ?? []
  return {
    text: 'Este polígono é regular?',
    figure: marked({ points, turn, hue: hueOf(side + nth), lengths: true, degrees: true }),
    ...amongWords(
      verdict.words,
      VERDICTS.map(({ words }) => words),
      'Não comparou os lados e também os ângulos.',
    ),
    explanation: [DEFINITION, found(points)],
  }
})

const fullName = (sides: number, isRegular: boolean): string =>
  `${polygonName(sides)} ${isRegular ? '' : 'não '}regular`

function amongFullNames(sides: number, isRegular: boolean) {
  const other = sides % 2 ? sides + 1 : sides - 1
  const mistakes: DraftMistake[] = [
    [fullName(sides, !isRegular), 'Não comparou os lados e também os ângulos.'],
    [fullName(other, isRegular), 'Contou mal os lados, ou trocou os nomes.'],
    [fullName(other, !isRegular), 'Contou mal os lados, ou trocou os nomes.'],
  ]
  return { input: 'choice' as const, answer: fullName(sides, isRegular), mistakes }
}

const IRREGULAR = [
  ...VERDICTS.slice(1)
    .flatMap(({ shapes }) => shapes.map((shape) => shape(3)))
    .filter((_, at) => at % 4 > 0),
  walked([4, 4], [90]),
  walked([4, 4], [40]),
  walked([4, 3, 2 * Math.SQRT2, 2 * Math.SQRT2], [90, 135, 90]),
]

/** Turned any further, a long shape would be drawn too small for its labels. */
const classify = form(
  {
    isRegular: [true, false],
    sides: range(3, 6),
    nth: range(0, 11),
    turn: [0, 10, 170, 180, 190, 350],
  },
  ({ isRegular, sides, nth, turn }) => {
    const others = IRREGULAR.filter(({ length }) => length === sides)
    const points = isRegular ? regular(sides) : (others[nth % others.length] as Point[])
    return {
      text: 'Que polígono é este? Tracinhos iguais marcam lados iguais.',
      figure: marked({ points, turn, hue: hueOf(nth), degrees: true }),
      ...amongFullNames(sides, isRegular),
      explanation: [`Com ${sides} lados, é um ${polygonName(sides)}.`, DEFINITION, found(points)],
    }
  },
)

const FACES = [
  { kind: 'prism', painted: 'base', poses: [0, 1, 2] },
  { kind: 'pyramid', painted: 'base', poses: [3] },
  { kind: 'prism', painted: 'side', poses: [0, 1, 3] },
  { kind: 'pyramid', painted: 'side', poses: [0, 1] },
] as const

const nameFace = form(
  { face: FACES, sides: range(3, 8), seed: range(0, 5) },
  ({ face: { kind, painted, poses }, sides, seed }) => {
    const count = painted === 'base' ? sides : kind === 'prism' ? 4 : 3
    return {
      text: 'Que polígono é a face listrada?',
      figure: solid({ kind, painted, sides, pose: poses[seed % poses.length], hue: hueOf(seed) }),
      ...amongWords(polygonName(count), namesNear(count), 'Contou mal os lados da face.'),
      explanation: [`A face listrada tem ${count} lados.`, `É um ${polygonName(count)}.`],
    }
  },
  ({ face, seed }) => face.painted === 'base' || seed < 2,
)

const regularFaces = form(
  { kind: ['prism', 'pyramid'], sides: range(3, 6), side: range(2, 9), longer: [0, 2, 0, 3] },
  ({ kind, sides, side, longer }) => {
    const [bases, name, face] =
      kind === 'prism' ? [2, 'um prisma reto', 'retângulo'] : [1, 'uma pirâmide', 'triângulo']
    const answer = longer ? bases : bases + sides
    const base = ['triângulo equilátero', 'quadrado'][sides - 3] ?? fullName(sides, true)
    return {
      text: `A base de ${name} é um ${base} de ${side} cm de lado. As arestas laterais medem ${side + longer} cm. Quantas faces são polígonos regulares?`,
      answer,
      mistakes: [
        [longer ? bases + sides : bases, 'Não comparou os lados das faces laterais.'],
        [sides, 'Contou só as faces laterais.'],
        [answer + (bases === 1 ? 1 : -1), 'Errou o número de bases.'],
        [answer - bases, 'Esqueceu as bases.'],
        [2 * sides, 'Contou arestas, e não faces.'],
        [sides + 3, 'Errou o número de bases.'],
      ],
      explanation: [
        bases === 1 ? 'A base é regular.' : 'As 2 bases são regulares.',
        longer
          ? `Cada face lateral é um ${face} com lados de ${side} cm e de ${side + longer} cm: não é regular.`
          : `As ${sides} faces laterais são ${bases === 1 ? 'triângulos equiláteros' : 'quadrados'} de ${side} cm de lado: são regulares.`,
        answer === 1 ? 'Só 1 face é regular.' : `Ao todo, ${answer} faces são regulares.`,
      ],
    }
  },
  // Six equilateral triangles lie flat, and make no pyramid.
  ({ kind, sides, longer }) => kind === 'prism' || sides < 6 || longer > 0,
)

export const questions = defineQuestions(
  'Monte um quadrado e um hexágono com canudos iguais presos por barbante, e entorte-os: os lados continuam iguais, mas os ângulos não. Depois procurem polígonos regulares em embalagens.',
  [
    { title: 'Lados iguais e ângulos iguais', forms: [isRegular] },
    { title: 'O nome completo do polígono', forms: [classify] },
    { title: 'Nas faces de poliedros', forms: [nameFace, regularFaces] },
  ],
)
