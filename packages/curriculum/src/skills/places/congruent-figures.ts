import { createRandom, type Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { grid } from '../../figures/places/grid.ts'
import { isSame } from '../../figures/places/spots.ts'
import { type Point, times, total } from '../../figures/shapes.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { distinct, lettered, PLACE, SEED, type Wrong } from './letters.ts'
import { cornered, grown, keyOf, posed, reachOf, shifted, trapezium } from './pieces.ts'

type Piece = Point[]

// biome-ignore format: where A to D go
const SLOTS: Point[] = [[8, 1], [14, 1], [8, 6], [14, 6]]
const PAPER = { columns: 19, rows: 11 }

interface Puzzle {
  model: Piece
  twin: Piece
  wrongs: Wrong<Piece>[]
  kind: 'squares' | 'corners'
  triangles?: boolean
  /** What to compare. */
  look: string
}

function ask({ model, twin, wrongs, kind, triangles, look }: Puzzle, place: number): Draft {
  const { named, choice } = lettered(twin, wrongs, place)
  // On the triangular mesh, a corner is on a crossing only with its line's half step.
  function patch(piece: Piece, [left, top]: Point, name: string, second = false) {
    const [x, y] = piece[0] as Point
    const half = triangles ? (x + (y + top) / 2) % 1 : 0
    return { [kind]: shifted(piece, [left - half, top]), name, second }
  }
  const paper = (shown: string) =>
    grid({
      ...PAPER,
      triangles,
      patches: [
        patch(model, [1, 4], 'Modelo'),
        ...named.map(({ item, name }, at) => patch(item, SLOTS[at] as Point, name, name === shown)),
      ],
    })
  return {
    text: 'Qual figura é congruente ao modelo, com a mesma forma e o mesmo tamanho?',
    figure: paper(''),
    ...choice,
    explanation: [
      look,
      keyOf(model) === keyOf(twin)
        ? `Deslize o modelo: ele cobre certinho a figura ${choice.answer}.`
        : `Gire ou vire o modelo: ele cobre certinho a figura ${choice.answer}.`,
    ],
    hint: paper(choice.answer),
  }
}

const OTHER_FORM = 'Contou os quadradinhos, mas não comparou a forma.'
const OTHER_SIZE = 'Achou a forma parecida, mas não comparou o tamanho.'
const OTHER_SLOPE = 'Não comparou a inclinação dos lados.'

/** One bit for each square of a box of 4 by 4. */
const maskOf = (piece: Piece): number => total(piece.map(([x, y]) => 1 << (4 * y + x)))

const posesOf = (piece: Piece): number[] => times(8, (pose) => maskOf(posed(piece, pose)))

const modelOf = (random: Random, count: number): Piece => grown(random, count, [4, 4], [[1, 1]])

/** A symmetric piece looks unmoved in some of its poses. */
function showsPose({ count, pose, seed }: Record<'count' | 'pose' | 'seed', number>): boolean {
  const model = modelOf(createRandom(seed), count)
  return pose === 0 || maskOf(posed(model, pose)) !== maskOf(cornered(model))
}

const ofSquares = (poses: readonly number[]): Form =>
  form(
    { count: range(5, 7), pose: poses, place: PLACE, seed: SEED },
    (parts) => {
      const { count, pose, place, seed } = parts
      const random = createRandom(seed)
      const model = modelOf(random, count)
      const wrongs: Wrong<Piece>[] = []
      const seen = new Set(posesOf(model))
      // The longer it takes, the less of the model is kept, since a few pieces have no close relatives.
      for (let tries = 0; wrongs.length < 3; tries += 1) {
        const extra = random.pick([0, 0, 1])
        const kept = model.slice(0, Math.max(1, count - 1 - Math.floor(tries / 8)))
        const other = posed(grown(random, count + extra, [4, 4], kept), random.pick(poses))
        if (seen.has(maskOf(other))) continue
        wrongs.push([other, extra ? OTHER_SIZE : OTHER_FORM])
        if (wrongs.length < 3) for (const mask of posesOf(other)) seen.add(mask)
      }
      const look = `O modelo tem ${count} quadradinhos. Veja também como eles se encostam.`
      return ask(
        { model: cornered(model), twin: posed(model, pose), wrongs, kind: 'squares', look },
        place,
      )
    },
    showsPose,
  )

/** The distances between its corners, which no turn changes. `rise` is a row's height, squared. */
const spansOf = (piece: Piece, rise: number): string =>
  piece
    .flatMap(([x, y], at) =>
      piece.slice(at + 1).map(([u, v]) => (x - u) * (x - u) + rise * (y - v) * (y - v)),
    )
    .sort((one, other) => one - other)
    .join()

const fits = (piece: Piece): boolean => Math.max(...reachOf(piece)) <= 4

/** Its three closest relatives that fit on the paper. */
const closest = (random: Random, model: Piece, all: Wrong<Piece>[], rise: number) =>
  distinct(model, random.shuffle(all.filter(([piece]) => fits(piece))), 3, (piece) =>
    spansOf(piece, rise),
  )

const slanted = form(
  {
    bottom: range(2, 4),
    top: range(0, 3),
    lean: range(0, 2),
    height: range(2, 4),
    pose: range(1, 7),
    place: PLACE,
    seed: SEED,
  },
  ({ pose, place, seed, ...sizes }) => {
    const { bottom, top, lean, height } = sizes
    const [random, model] = [createRandom(seed), trapezium(sizes)]
    const like = (change: object, cause: string): Wrong<Piece> => [
      posed(trapezium({ ...sizes, ...change }), random.integer(0, 7)),
      cause,
    ]
    const all = [-1, 1].flatMap((gap) => [
      like({ bottom: bottom + gap }, OTHER_SIZE),
      like({ height: height + gap }, OTHER_SIZE),
      like({ lean: lean + gap }, OTHER_SLOPE),
      like({ top: Math.abs(top + gap) }, OTHER_SIZE),
    ])
    const look = `Conte na malha: o lado de baixo do modelo mede ${bottom}, e a altura dele é ${height}.`
    const wrongs = closest(random, model, all, 1)
    return ask({ model, twin: posed(model, pose), wrongs, kind: 'corners', look }, place)
  },
  ({ bottom, top, lean }) => lean + top <= 4 && (lean > 0 || top !== bottom),
)

/** A parallelogram of the mesh with its two sharp corners cut off, after some sixths of a turn. */
function onMesh([wide = 0, tall = 0, cut = 0, otherCut = 0]: number[], sixths: number): Piece {
  // biome-ignore format: in steps along the mesh's two directions
  let points: Piece = [[cut, 0], [wide, 0], [wide, tall - otherCut], [wide - otherCut, tall], [0, tall], [0, cut]]
  points = points.filter((point, at) => points.findIndex((other) => isSame(point, other)) === at)
  for (let turn = 0; turn < sixths; turn += 1) points = points.map(([a, b]) => [-b, a + b])
  return cornered(points.map(([a, b]) => [a + b / 2, b]))
}

const isSound = ([wide = 0, tall = 0, ...cuts]: number[]): boolean =>
  cuts.every((cut) => cut >= 0 && cut <= Math.min(wide, tall)) &&
  Math.min(wide, tall) > 0 &&
  (cuts[0] as number) + (cuts[1] as number) < wide + tall

const onTriangles = form(
  {
    wide: range(2, 3),
    tall: range(2, 3),
    cut: range(0, 3),
    otherCut: range(0, 1),
    sixths: range(1, 5),
    place: PLACE,
    seed: SEED,
  },
  ({ wide, tall, cut, otherCut, sixths, place, seed }) => {
    const [random, sizes] = [createRandom(seed), [wide, tall, cut, otherCut]]
    const model = onMesh(sizes, 0)
    const all = [[0], [1], [2], [3], [0, 1, 2]]
      .flatMap((which) =>
        [-1, 1].map((gap) => sizes.map((size, at) => size + (which.includes(at) ? gap : 0))),
      )
      .filter(isSound)
      .map((other) => onMesh(other, random.integer(0, 5)))
      .map(
        (piece): Wrong<Piece> => [
          piece,
          piece.length === model.length ? OTHER_SIZE : 'Não contou os lados da figura.',
        ],
      )
    const look = `O modelo tem ${model.length} lados. Conte na malha quanto mede cada um.`
    const [twin, wrongs] = [onMesh(sizes, sixths), closest(random, model, all, 0.75)]
    return ask({ model, twin, wrongs, kind: 'corners', triangles: true, look }, place)
  },
  ({ wide, tall, cut, otherCut, sixths }) => {
    const sizes = [wide, tall, cut, otherCut]
    return isSound(sizes) && fits(onMesh(sizes, 0)) && fits(onMesh(sizes, sixths))
  },
)

export const questions = defineQuestions(
  'Peça que recortem o modelo em papel quadriculado e o ponham sobre as outras figuras, girando e virando.',
  [
    { title: 'Na mesma posição', forms: [ofSquares([0])] },
    { title: 'Giradas ou viradas', forms: [ofSquares([1, 2, 3, 4, 5, 6, 7])] },
    { title: 'Com lados inclinados', forms: [slanted] },
    { title: 'Na malha triangular', forms: [onTriangles] },
  ],
)
