import { createRandom } from '@fliperama/game-loop'
import { paintingBoard, squaresWritten } from '../../boards/painting.ts'
import type { Draft, DraftMistake } from '../../draft.ts'
import { grid, squaresOf } from '../../figures/places/grid.ts'
import { isAmong, moved } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { counted } from '../../writing.ts'
import { lettered, PLACE, SEED, type Wrong } from './letters.ts'
import { cornered, grown, keyOf, posed, reachOf, shifted } from './pieces.ts'

const COPIED = 'Copiou a figura, sem virá-la.'
const DISTANCE = 'Não manteve a distância até o eixo.'
const TURNED = 'Girou a figura, em vez de refleti-la.'

/** Each gives, around the origin, a polygon and one end of a line through the origin. */
// biome-ignore format: one figure a line
const FOLDS: { folds: boolean; make(a: number, b: number, c: number): [Point[], Point] }[] = [
  { folds: true, make: (a, b, c) => [[[-c, -b], [c, -b], [a, b], [-a, b]], [0, 4]] },
  { folds: true, make: (a, b, c) => [[[0, -3], [a, 1 - b], [c, 1 - b], [c, 3], [-c, 3], [-c, 1 - b], [-a, 1 - b]], [0, 4]] },
  { folds: true, make: (a, b) => [[[0, -3], [a, 1 - b], [0, 3], [-a, 1 - b]], [0, 4]] },
  { folds: true, make: (a, b, c) => [[[-b, -b], [a, -b], [a, c - b], [c - b, c - b], [c - b, a], [-b, a]], [4, 4]] },
  { folds: true, make: (a, b) => [[[-b, -b], [a, -b], [-b, a]], [4, 4]] },
  { folds: false, make: (a, b, c) => [[[-c, -b], [a, -b], [c, b], [-a, b]], [0, 4]] },
  { folds: false, make: (a, b, c) => [[[-a, -c], [a, -c], [a, c], [-a, c]], [a + b / 4, c + (b * c) / (4 * a)]] },
  { folds: false, make: (a, b, c) => [[[0, -3], [a, 1 - b], [c, 1 - b], [c, 3], [-c, 3], [-c, 2 - b], [-a, 2 - b]], [0, 4]] },
  { folds: false, make: (a, b) => [[[0, -3], [a, 1 - b], [0, 3], [-a, b - 1]], [0, 4]] },
  { folds: false, make: (a, b, c) => [[[-c, -b], [c, -b], [a, b], [1 - a, b]], [0, 4]] },
]

const isAxis = form(
  { fold: FOLDS, a: range(2, 3), b: range(2, 3), c: range(1, 2), turns: range(0, 3) },
  ({ fold: { folds, make }, a, b, c, turns }) => {
    const [corners, end] = make(a, b, c)
    function place(point: Point): Point {
      let [x, y] = point
      for (let turn = 0; turn < turns; turn += 1) [x, y] = [-y, x]
      return [x + 6, y + 4]
    }
    return {
      text: 'A linha tracejada é um eixo de simetria da figura?',
      figure: grid({
        columns: 12,
        rows: 8,
        patches: [{ corners: corners.map(place) }],
        axes: [[place(moved([0, 0], end, -1)), place(end)]],
      }),
      input: 'choice',
      answer: folds ? 'Sim' : 'Não',
      mistakes: [
        folds
          ? ['Não', 'Não viu que as duas partes coincidem na dobra.']
          : ['Sim', 'Viu duas partes parecidas, mas não imaginou a dobra.'],
      ],
      explanation: [
        'Imagine dobrar o papel na linha tracejada.',
        folds
          ? 'Uma parte cobre a outra certinho: a linha é um eixo de simetria.'
          : 'Uma parte não cobre a outra: sobram pontas. A linha não é um eixo de simetria.',
      ],
    }
  },
  ({ a, c }) => a > c,
)

/** Five squares in a box of 3 by 3, which look different in a mirror, upside down and as they are. */
function lopsided(seed: number): Point[] {
  const random = createRandom(seed)
  for (;;) {
    const piece = cornered(grown(random, 5, [3, 3]))
    const looks = [0, 2, 4].map((pose) => keyOf(posed(piece, pose)))
    if (new Set(looks).size === 3 && reachOf(piece)[1] === 2) return piece
  }
}

const findPair = form({ place: PLACE, seed: SEED }, ({ place, seed }) => {
  const piece = lopsided(seed)
  const wrongs: Wrong<Point[]>[] = createRandom(seed).shuffle([
    [piece, COPIED],
    [posed(piece, 2), TURNED],
    [shifted(posed(piece, 4), [1, 0]), DISTANCE],
  ])
  const { named, choice } = lettered(posed(piece, 4), wrongs, place)
  const axisOf = (at: number): Point => [6 + (at % 2) * 11, 1 + Math.floor(at / 2) * 5]
  return {
    text: 'Em qual par uma figura é o reflexo da outra na linha tracejada?',
    figure: grid({
      columns: 22,
      rows: 10,
      patches: named.flatMap(({ item, name }, at) => [
        { squares: shifted(piece, moved(axisOf(at), [-2 - reachOf(piece)[0], 0])), name },
        { squares: shifted(item, moved(axisOf(at), [1, 0])) },
      ]),
      axes: named.map((_, at) => [moved(axisOf(at), [0, -0.5]), moved(axisOf(at), [0, 3.5])]),
    }),
    ...choice,
    explanation: [
      'O reflexo fica virado, como num espelho, e à mesma distância da linha.',
      `Dobrando na linha, só as figuras do par ${choice.answer} coincidem.`,
    ],
  }
})

const PAPER = { columns: 10, rows: 6 }
const SPOTS = squaresOf(PAPER)

interface Mirror {
  axis: [Point, Point]
  /** How many squares there are away from it, and along it. */
  room: Point
  /** The square that lies so far from it and so far along it. At −1 it touches the other side. */
  square(away: number, along: number): Point
}

// biome-ignore format: one mirror a line
const MIRRORS: Mirror[] = [
  { axis: [[5, 0], [5, 6]], room: [4, 5], square: (away, along) => [4 - away, along] },
  { axis: [[5, 0], [5, 6]], room: [4, 5], square: (away, along) => [5 + away, 5 - along] },
  { axis: [[0, 3], [10, 3]], room: [3, 5], square: (away, along) => [2 + along, 2 - away] },
  { axis: [[0, 3], [10, 3]], room: [3, 5], square: (away, along) => [7 - along, 3 + away] },
]

function reflect({ axis, room, square }: Mirror, count: number, gap: number, seed: number): Draft {
  const grew = grown(createRandom(seed), count, [room[0] - gap, room[1]])
  const piece = shifted(grew, [gap, 0])
  const given = piece.map(([away, along]) => square(away, along))
  const across = (other: Point[]): Point[] => other.map(([away, along]) => square(-1 - away, along))
  const [far, last] = reachOf(piece)
  const first = Math.min(...piece.map(([, along]) => along))
  const wrong = (other: Point[], cause: string): DraftMistake =>
    across(other).every((one) => isAmong(SPOTS, one)) && [squaresWritten(across(other)), cause]
  const copy = piece.map(([away, along]): Point => [far + gap - away, along])
  const turn = piece.map(([away, along]): Point => [away, first + last - along])
  const sideOf = (at: Point): boolean =>
    axis[0][0] === axis[1][0] ? at[0] < axis[0][0] : at[1] < axis[0][1]
  return {
    text:
      gap === 0
        ? 'Pinte a outra metade, para a figura ficar simétrica.'
        : 'Pinte o reflexo da figura, do outro lado da linha tracejada.',
    board: paintingBoard({
      spots: SPOTS,
      first: square(-1, 2),
      isFree: (at) => sideOf(at) !== sideOf(square(0, 0)),
      figure: (squares, cursor) =>
        grid({
          ...PAPER,
          patches: [{ squares: given }, { squares, second: true }],
          axes: [axis],
          cursor,
        }),
    }),
    answer: squaresWritten(across(piece)),
    mistakes: [
      wrong(copy, COPIED),
      wrong(turn, TURNED),
      wrong(shifted(piece, [gap ? -gap : 1, 0]), DISTANCE),
      ...piece.map((left) =>
        wrong(
          piece.filter((one) => one !== left),
          'Deixou um quadradinho de fora.',
        ),
      ),
    ],
    explanation: [
      `Cada um dos ${count} quadradinhos tem um par do outro lado, à mesma distância da linha.`,
      gap === 0
        ? 'Comece pelos que encostam na linha, e depois vá se afastando.'
        : `Deixe ${counted(gap, 'quadradinho')} em branco junto da linha, como do outro lado.`,
    ],
  }
}

const painting = (gap: number): Form =>
  form({ mirror: MIRRORS, count: range(5, 7), seed: SEED }, ({ mirror, count, seed }) =>
    reflect(mirror, count, gap, seed),
  )

export const questions = defineQuestions(
  'Dobre e recorte papel para fazer figuras simétricas, e apoie um espelho sobre o eixo desenhado na malha.',
  [
    { title: 'Reconhecer o eixo de simetria', forms: [isAxis], quick: true },
    { title: 'Pares de figuras refletidas', forms: [findPair] },
    { title: 'Completar a figura simétrica', forms: [painting(0)] },
    { title: 'Refletir uma figura afastada do eixo', forms: [painting(1)] },
  ],
)
