import { drawingBoard, entryOf } from '../../boards/band.ts'
import type { DraftMistake } from '../../draft.ts'
import { geoboard } from '../../figures/plane/geoboard.ts'
import { anglesOf, isSame, pointsIn } from '../../figures/plane/geometry.ts'
import { numbered } from '../../figures/plane/numbered.ts'
import type { Outline } from '../../figures/plane/outline.ts'
import { outline } from '../../figures/plane/outline.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { miscounted } from '../slips.ts'
import { anyPolygon, namesNear, polygonName } from './any-polygon.ts'
import { amongPictures, amongWords, hueOf } from './choosing.ts'
import { cornersOf, FLIP, flipped } from './completing.ts'
import { COUNTED, countAround } from './counting.ts'

const any = { sides: range(3, 8), seed: range(0, 199) }
const shapeOf = (sides: number, seed: number): Outline => ({
  points: anyPolygon(sides, seed),
  hue: hueOf(seed),
})

const VERDICTS = [
  { flaw: undefined, words: 'Sim, é um polígono', seen: 'Esta figura tem tudo isso.' },
  { flaw: 'open', words: 'Não: está aberta', seen: 'O contorno desta figura não se fecha.' },
  { flaw: 'bent', words: 'Não: tem uma curva', seen: 'Uma das linhas desta figura é curva.' },
  {
    flaw: 'crossed',
    words: 'Não: os lados se cruzam',
    seen: 'Duas linhas desta figura se cruzam.',
  },
] as const

const BASES = [
  '1,0 5,1 6,4 0,4',
  '0,1 3,0 6,2 5,5 1,4',
  '0,0 3,2 6,0 6,4 0,4',
  '0,2 2,0 5,0 7,2 5,4 2,4',
]

const isPolygon = form(
  { verdict: VERDICTS, base: BASES, turn: range(0, 300, 60) },
  ({ verdict: { flaw, words, seen }, base, turn }) => {
    const points = pointsIn(base)
    if (flaw === 'crossed') points.push(...points.splice(-2).reverse())
    return {
      text: 'Esta figura é um polígono?',
      figure: outline({ points, flaw, turn, hue: hueOf(turn / 60) }),
      ...amongWords(
        words,
        VERDICTS.map((other) => other.words),
        'Não conferiu o contorno todo.',
      ),
      explanation: ['Um polígono é fechado e só tem lados retos, que não se cruzam.', seen],
    }
  },
)

const count = form({ ...any, counting: COUNTED }, ({ sides, seed, counting }) =>
  countAround(shapeOf(sides, seed), counting),
)

const named = (sides: number, seed: number) => ({
  explanation: [
    'O nome de um polígono vem do número de lados.',
    `Com ${sides} lados, ${sides} vértices e ${sides} ângulos, é um ${polygonName(sides)}.`,
  ],
  hint: numbered({ ...shapeOf(sides, seed), counting: 'lados' }),
})

const MISNAMED = 'Contou mal os lados, ou trocou os nomes.'

const nameIt = form(any, ({ sides, seed }) => ({
  text: 'Qual é o nome deste polígono?',
  figure: outline(shapeOf(sides, seed)),
  ...amongWords(polygonName(sides), namesNear(sides), MISNAMED),
  ...named(sides, seed),
}))

const pickIt = form(any, ({ sides, seed }) => {
  const picture = (count: number) =>
    [`${count} lados`, outline({ ...shapeOf(count, seed), small: true, dotted: true })] as const
  const others = [3, 4, 5, 6, 7, 8].filter((other) => other !== sides)
  return {
    text: `Qual figura é um ${polygonName(sides)}?`,
    ...amongPictures(
      picture(sides),
      others.map((other) => [...picture(other), MISNAMED] as const),
    ),
    ...named(sides, seed),
  }
})

/** None has a dent, and no angle is nearly right. */
const ON_PEGS = [
  '1,4 6,4 1,0',
  '0,3 6,3 3,0',
  '0,0 6,3 2,3',
  '1,1 3,1 6,4 1,4',
  '2,0 5,3 4,4 1,1',
  '2,1 6,1 4,3 0,3',
  '1,2 3,0 5,2 5,4 1,4',
  '0,0 4,0 6,2 6,4 0,4',
  '0,2 2,0 4,0 6,2 4,4 2,4',
  '0,0 4,0 6,2 6,4 2,4 0,2',
  '0,2 3,0 6,2 6,4 0,4',
  '2,1 4,1 6,3 0,3',
  '0,4 0,2 2,0 4,0 6,4',
]

const ANGLES = [
  { words: 'retos', means: 'é igual ao', fits: (angle: number) => isSame(angle, 90) },
  {
    words: 'menores que o reto',
    means: 'é mais fechado que o',
    fits: (angle: number) => angle < 89,
  },
  {
    words: 'maiores que o reto',
    means: 'é mais aberto que o',
    fits: (angle: number) => angle > 91,
  },
]

const angles = form({ pegs: ON_PEGS, flip: FLIP, asked: ANGLES }, ({ pegs, flip, asked }) => {
  const band = flipped(pegs, flip)
  const countOf = ({ fits }: typeof asked): number => anglesOf(band).filter(fits).length
  const answer = countOf(asked)
  return {
    text: `Quantos ângulos ${asked.words} tem este polígono?`,
    figure: geoboard({ band }),
    answer,
    mistakes: [
      ...ANGLES.map((other): DraftMistake => [countOf(other), 'Contou outro tipo de ângulo.']),
      [band.length, 'Contou todos os ângulos.'],
      ...miscounted(answer),
      [answer + 3, 'Perdeu-se na contagem.'],
    ],
    explanation: [
      'O ângulo reto é como o canto de uma folha.',
      `Veja, em cada vértice, se o ângulo ${asked.means} canto da folha.`,
      answer
        ? `Isso acontece em ${counted(answer, 'vértice marcado', 'vértices marcados')}.`
        : 'Isso não acontece em nenhum vértice.',
    ],
    hint: geoboard({ band, own: band.filter((_, at) => asked.fits(anglesOf(band)[at] ?? 0)) }),
  }
})

/** The first two pegs are given. Any of the rest, in this order, make a polygon with them. */
const DRAWINGS = [
  '2,4 4,4 2,0 6,1 0,3 6,3 4,0 0,1',
  '0,1 0,3 6,1 4,4 2,0 6,3 2,4 4,0',
  '1,3 2,4 5,1 2,0 4,4 5,3 4,0 1,1',
]
const TASKS: ((sides: number) => string)[] = [
  (sides) => `um ${polygonName(sides)}`,
  (sides) => `um polígono de ${sides} ângulos`,
]

const drawIt = form(
  { sides: range(4, 8), pegs: DRAWINGS, flip: FLIP, task: TASKS },
  ({ sides, pegs, flip, task }) => {
    const all = flipped(pegs, flip)
    const upTo = (count: number): string => entryOf(...all.slice(2, count))
    const answer = upTo(sides)
    return {
      text: `Marque mais pontos para desenhar ${task(sides)}.`,
      board: drawingBoard({
        given: all.slice(0, 2),
        answer,
        isRight: (band) => cornersOf(band).length === sides,
      }),
      answer,
      mistakes: [[upTo(sides - 1), 'Desenhou um lado a menos.']],
      explanation: [
        `Um ${polygonName(sides)} tem ${sides} lados, ${sides} vértices e ${sides} ângulos.`,
        'Um ponto no meio de um lado reto não é vértice.',
        'Este é um dos desenhos possíveis.',
      ],
    }
  },
)

export const questions = defineQuestions(
  'Com um geoplano ou papel pontilhado, cada dupla faz três polígonos bem diferentes com o mesmo número de lados e confere os ângulos com o canto de uma folha.',
  [
    { title: 'O que é um polígono', forms: [isPolygon, count] },
    { title: 'O nome pelo número de lados', forms: [nameIt, pickIt] },
    { title: 'Os ângulos de um polígono', forms: [angles] },
    { title: 'Desenhar na malha', forms: [drawIt] },
  ],
)
