import type { Shape } from '../drawing.ts'
import { box, circle, line, outlined, type Point, stroked, times } from '../shapes.ts'

/** Where the cells or the crossings of a figure are drawn, so that a board can find one under a finger. */
export interface Spots {
  columns: number
  rows: number
  first: Point
  /** From one to the next. It is below zero where rows count upwards. */
  step: Point
}

export const spotAt = ({ first, step }: Spots, [x, y]: Point): Point => [
  first[0] + x * step[0],
  first[1] + y * step[1],
]

export const isAmong = ({ columns, rows }: Spots, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x < columns && y < rows

export const isSame = (one: Point, other: Point): boolean =>
  one[0] === other[0] && one[1] === other[1]

export const moved = (from: Point, step: Point, count = 1): Point => [
  from[0] + step[0] * count,
  from[1] + step[1] * count,
]

/** As on a map or in a spreadsheet: "C2". */
export const cellName = ([x, y]: Point): string => `${String.fromCharCode(65 + x)}${y + 1}`

export const cellSaid = ([x, y]: Point): string => `coluna ${x + 1}, linha ${y + 1}`

/** The lines between cells, from the origin. */
export const ruling = (columns: number, rows: number, side: number): string =>
  times(columns + 1, (x) => line([x * side, 0], [x * side, rows * side])).join('') +
  times(rows + 1, (y) => line([0, y * side], [columns * side, y * side])).join('')

/** A letter that names a place. */
export const badge = (text: string, [x, y]: Point, radius = 11): Shape[] => [
  outlined(circle(x, y, radius), 'yellow'),
  { text, x, y, size: radius * 1.5 },
]

/** Around the cell where the pupil is. Its white edge keeps it clear on any colour. */
export function cursorAt([x, y]: Point, side: number): Shape[] {
  const frame = box(x - side / 2 + 2, y - side / 2 + 2, side - 4, side - 4, 4)
  return [stroked(frame, 'paper', 5.5), stroked(frame, 'ink', 3)]
}

export const everySpot = ({ columns, rows }: Spots): Point[] =>
  times(columns * rows, (at) => [at % columns, Math.floor(at / columns)])

/** A heading is a number of quarter turns clockwise from the top. These are its steps and its words. */
// biome-ignore format: one heading each
export const STEPS: readonly Point[] = [[0, -1], [1, 0], [0, 1], [-1, 0]]
export const WAYS = ['para cima', 'para a direita', 'para baixo', 'para a esquerda']
