import { listed } from '../../writing.ts'
import { angleMark, directionOf, inside, openingAt, towards } from '../angles/marks.ts'
import { type Drawing, defineFigure, type Path, type Shape } from '../drawing.ts'
import { label, spoken } from '../label.ts'
import { box, filled, line, type Point, polygon, stroked, times } from '../shapes.ts'
import { badge, cellSaid, cursorAt, isSame, moved, ruling, type Spots, spotAt } from './spots.ts'

/** Painted squares, or a polygon. Both count from the top left of the paper, from 0. */
export interface Patch {
  squares?: readonly Point[]
  /** Clockwise. */
  corners?: readonly Point[]
  /** A letter goes at its left, and a word above it. */
  name?: string
  /** Of two kinds, the second is striped. */
  second?: boolean
  /** What is written at the side that leaves each corner, and at the corner itself. */
  sides?: Record<number, string>
  angles?: Record<number, string>
}

export interface Grid {
  columns: number
  rows: number
  patches: readonly Patch[]
  /** Dashed lines, each from one point to another. */
  axes?: readonly (readonly [Point, Point])[]
  /** A mesh of equilateral triangles, whose odd lines begin half a side further right. */
  triangles?: boolean
  cursor?: Point
}

type Size = Pick<Grid, 'columns' | 'rows' | 'triangles'>

const riseOf = ({ triangles }: Size): number => (triangles ? Math.sqrt(3) / 2 : 1)

const sideOf = (size: Size): number =>
  Math.min(32, 320 / size.columns, 196 / (size.rows * riseOf(size)))

export function squaresOf(size: Size): Spots {
  const side = sideOf(size)
  return { ...size, first: [side / 2, side / 2], step: [side, side] }
}

const said = (value: number): string => String(Math.abs(value)).replace('.', ',')

const moveSaid = ([x, y]: Point): string =>
  [
    x && `${said(x)} para a ${x > 0 ? 'direita' : 'esquerda'}`,
    y && `${said(y)} para ${y > 0 ? 'baixo' : 'cima'}`,
  ]
    .filter(Boolean)
    .join(' e ')

const pointSaid = (point: Point): string => moveSaid(point) || 'o canto'

const nextOf = (corners: readonly Point[], index: number): Point =>
  corners[(index + 1) % corners.length] as Point

function squaresSaid(squares: readonly Point[]): string {
  const rows = [...new Set(squares.map(([, y]) => y))].sort((one, other) => one - other)
  const inRow = rows.map((row) => {
    const columns = squares.flatMap(([x, y]) => (y === row ? [x + 1] : []))
    columns.sort((one, other) => one - other)
    return `linha ${row + 1}, coluna${columns.length > 1 ? 's' : ''} ${listed(columns)}`
  })
  return inRow.join('; ') || 'nenhum quadradinho'
}

function patchSaid({ squares, corners = [], name, second, sides, angles }: Patch): string {
  const title = name ?? (second ? 'Com listras' : 'Figura')
  if (squares) return `${title}: ${squaresSaid(squares)}.`
  const moves = corners.map((corner, index) => {
    const [angle, side] = [angles?.[index], sides?.[index]]
    const move = moveSaid(moved(nextOf(corners, index), corner, -1))
    return spoken(`${move}${side ? ` (${side})` : ''}${angle ? `, saindo do ângulo ${angle}` : ''}`)
  })
  return `${title}: o contorno começa em ${pointSaid(corners[0] as Point)}, e anda ${moves.join('; ')}.`
}

const describe = ({ columns, rows, patches, axes = [], triangles, cursor }: Grid): string =>
  [
    `Malha ${triangles ? 'triangular' : 'quadriculada'} de ${columns} por ${rows}, contada do canto de cima, à esquerda.`,
    ...patches.map(patchSaid),
    ...axes.map(([from, to]) => `Linha tracejada: desde ${pointSaid(from)} até ${pointSaid(to)}.`),
    ...(cursor ? [`Você está na ${cellSaid(cursor)}.`] : []),
  ].join(' ')

type Place = (point: Point) => Point

const mesh = ({ columns, rows }: Size, place: Place): string =>
  times(rows + 1, (y) => line(place([0, y]), place([columns, y]))).join('') +
  times(rows, (y) =>
    line(...times(2 * columns + 1, (half) => place([half / 2, y + ((half + y) % 2)]))),
  ).join('')

// biome-ignore format: a square's corners, clockwise, and the neighbour beyond the side that leaves each
const [CORNERS, BEYOND]: [Point[], Point[]] = [
  [[0, 0], [1, 0], [1, 1], [0, 1]],
  [[0, -1], [1, 0], [0, 1], [-1, 0]],
]

const cornersOf = (square: Point): Point[] => CORNERS.map((corner) => moved(square, corner))

function groundOf({ squares = [], corners, second }: Patch, place: Place): Path {
  const all = corners ? [corners] : squares.map(cornersOf)
  const path = all.map((one) => polygon(...one.map(place))).join('')
  return second ? { path, fill: 'orange', texture: 'stripes' } : { path, fill: 'pale-blue' }
}

function edgeOf({ squares = [], corners }: Patch, place: Place): string {
  if (corners) return polygon(...corners.map(place))
  const edges = squares.flatMap((square) => {
    const own = cornersOf(square).map(place)
    return BEYOND.map((step, index) =>
      squares.some((other) => isSame(other, moved(square, step)))
        ? ''
        : line(own[index] as Point, nextOf(own, index)),
    )
  })
  return edges.join('')
}

function nameOf({ squares = [], corners, name }: Patch, place: Place): Shape[] {
  if (!name) return []
  const points = (corners ?? squares.flatMap(cornersOf)).map(place)
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  if (name.length === 1) return badge(name, [Math.max(7, left - 13), top + 9], 10)
  const [x, y, { width }] = [(left + Math.max(...xs)) / 2, top - 11, label(name, 15)]
  return [filled(box(x - width / 2, y - 8, width, 16), 'paper'), { text: name, x, y, size: 15 }]
}

const measureAt = (text: string, [x, y]: Point): Shape[] =>
  text === '?' ? badge(text, [x, y], 10) : [{ text, x, y, size: 16 }]

function measuresOf({ corners = [], sides, angles }: Patch, place: Place): Shape[] {
  const points = corners.map(place)
  return points.flatMap((point, index) => {
    const [next, side, angle] = [nextOf(points, index), sides?.[index], angles?.[index]]
    const middle: Point = [(point[0] + next[0]) / 2, (point[1] + next[1]) / 2]
    const opening = openingAt(points, index)
    return [
      ...(side ? measureAt(side, towards(middle, directionOf(point, next) + 90, 12)) : []),
      ...(angle ? [angleMark(opening, 12), ...measureAt(angle, inside(opening, -17))] : []),
    ]
  })
}

function draw(shows: Grid): Drawing {
  const { columns, rows, patches, axes = [], triangles, cursor } = shows
  const side = sideOf(shows)
  const place: Place = ([x, y]) => [x * side, y * side * riseOf(shows)]
  const [width, height] = place([columns, rows])
  const drawn = patches.filter(({ squares }) => squares?.length !== 0)
  return {
    width,
    height,
    shapes: [
      filled(box(0, 0, width, height), 'paper'),
      ...drawn.map((patch) => groundOf(patch, place)),
      stroked(
        triangles ? mesh(shows, place) : ruling(columns, rows, side),
        'grey',
        Math.max(0.65, side / 36),
      ),
      ...drawn.map((patch) => stroked(edgeOf(patch, place), 'ink', 2)),
      ...axes.flatMap((ends) => {
        const path = line(...ends.map(place))
        return [stroked(path, 'paper', 3), { ...stroked(path, 'red', 2.6), dashed: true }]
      }),
      ...drawn.flatMap((patch) => [...measuresOf(patch, place), ...nameOf(patch, place)]),
      ...(cursor ? cursorAt(spotAt(squaresOf(shows), cursor), side) : []),
    ],
  }
}

/** Squared paper, with painted squares and polygons. */
export const grid = defineFigure('grid', describe, draw)
