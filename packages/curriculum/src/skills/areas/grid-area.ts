import { createRandom } from '@fliperama/game-loop'
import { LARGEST, rectangleBoard, rectangleNamed } from '../../boards/rectangle.ts'
import { isSame } from '../../figures/places/spots.ts'
import { type Point, total } from '../../figures/shapes.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { miscounted } from '../slips.ts'
import { blobOf, FOR_AREA, onPaper, perimeterOf, reachOf, rowsOf } from './patches.ts'
import { sameArea } from './same-area.ts'

const counting = form({ count: range(8, 20), seed: range(0, 99) }, ({ count, seed }) => {
  const squares = blobOf(count, 7, 4, createRandom(seed))
  return {
    text: 'Qual é a área da figura, em quadradinhos?',
    figure: onPaper([{ squares }]),
    answer: count,
    mistakes: [
      [perimeterOf(squares), FOR_AREA],
      ...miscounted(count),
      [count - (rowsOf(squares)[0] ?? 0), 'Deixou uma linha de fora.'],
      [
        (reachOf(squares, 0) + 1) * (reachOf(squares, 1) + 1),
        'Contou também os quadradinhos em branco.',
      ],
    ],
    explanation: [
      'A área é quantos quadradinhos a figura cobre.',
      `Linha por linha: ${rowsOf(squares).join(' + ')} = ${count}.`,
    ],
  }
})

/** A rectangle with a triangle cut from each corner, clockwise from the top left. A cut is its two legs. */
function trimmed(wide: number, tall: number, cuts: Point[]): Point[] {
  const [[a, b], [c, d], [e, f], [g, h]] = cuts as [Point, Point, Point, Point]
  // biome-ignore format: two points for each corner
  const all: Point[] = [[0, b], [a, 0], [wide - c, 0], [wide, d], [wide, tall - f], [wide - e, tall], [g, tall], [0, tall - h]]
  return all.filter((point, at) => !isSame(point, all[(at + 1) % all.length] as Point))
}

const cut = range(0, 2)

const withHalves = form(
  { wide: range(3, 7), tall: range(2, 4), a: cut, b: cut, c: cut, d: cut },
  ({ wide, tall, a, b, c, d }) => {
    const cuts = [a, b, c, d]
    const [halves, area] = [total(cuts), wide * tall - total(cuts.map((leg) => leg * leg)) / 2]
    const wholes = area - halves / 2
    return {
      text: 'Qual é a área da figura, em quadradinhos?',
      figure: onPaper([
        {
          corners: trimmed(
            wide,
            tall,
            cuts.map((leg) => [leg, leg]),
          ),
        },
      ]),
      answer: area,
      mistakes: [
        [wholes + halves, 'Contou cada metade como um inteiro.'],
        [wholes, 'Deixou as metades de fora.'],
        ...miscounted(area),
        [wide * tall, 'Contou também os quadradinhos em branco.'],
      ],
      explanation: [
        `Há ${wholes} quadradinhos inteiros e ${halves} metades.`,
        `Duas metades formam um inteiro: ${wholes} + ${halves / 2} = ${area}.`,
      ],
    }
  },
  ({ wide, tall, a, b, c, d }) =>
    [2, 4, 6].includes(a + b + c + d) &&
    wide * tall > 8 &&
    Math.max(a + b, c + d) <= wide &&
    Math.max(a + d, b + c) <= tall,
)

const drawing = form(
  { side: range(2, 6), other: range(2, LARGEST.wide) },
  ({ side, other }) => ({
    text: `Faça um retângulo com área de ${side * other} quadradinhos. Um dos lados deve medir ${side}.`,
    board: rectangleBoard,
    answer: rectangleNamed(side, other),
    mistakes: [
      [rectangleNamed(side, other - 1), 'Fez uma fileira a menos.'],
      other < LARGEST.wide && [rectangleNamed(side, other + 1), 'Fez uma fileira a mais.'],
    ],
    explanation: [
      `Cada fileira tem ${side} quadradinhos.`,
      `São ${other} fileiras, pois ${other} × ${side} = ${side * other}.`,
    ],
  }),
  ({ side, other }) => side !== other && side * other <= 40,
)

const PLACES = ['um sítio', 'uma praça', 'um pasto', 'um parque']

// Options are eight squares apart, so that a fair guess is enough.
const guessing = form(
  { place: PLACES, wide: range(7, 9), tall: range(5, 6), below: range(0, 2), seed: range(0, 99) },
  ({ place, wide, tall, below, seed }) => {
    const random = createRandom(seed)
    const cuts = random
      .shuffle<Point>([
        [1, 2],
        [2, 1],
        [3, 1],
        [3, 2],
        [2, 1],
        [1, 2],
      ])
      .slice(0, 4)
    const outside = Math.round(total(cuts.map(([across, down]) => across * down)) / 2)
    const area = wide * tall - outside
    return {
      text: `Este é o mapa de ${place}. Qual é a melhor estimativa da área, em quadradinhos?`,
      figure: onPaper([{ corners: trimmed(wide, tall, cuts) }]),
      input: 'choice',
      answer: area,
      mistakes: [0, 1, 2].map((at) => [
        area + 8 * (at - below),
        at < below ? 'Estimou muito para menos.' : 'Estimou muito para mais.',
      ]),
      explanation: [
        `Um retângulo em volta da figura teria ${tall} × ${wide} = ${tall * wide} quadradinhos.`,
        `Juntando os pedaços dos cantos, ficam de fora cerca de ${outside}.`,
        `${tall * wide} − ${outside} = ${area}.`,
      ],
    }
  },
)

export const questions = defineQuestions(
  'No papel quadriculado, peça várias figuras com 12 quadradinhos. Corte quadrados ao meio, na diagonal, e junte as metades.',
  [
    { title: 'Contar quadradinhos', forms: [counting] },
    { title: 'Com metades de quadradinho', forms: [withHalves] },
    {
      title: 'Mesma área, outro formato',
      forms: [sameArea('Qual figura tem a mesma área que o modelo?', 7, 11), drawing],
    },
    { title: 'Estimar áreas', forms: [guessing] },
  ],
)
