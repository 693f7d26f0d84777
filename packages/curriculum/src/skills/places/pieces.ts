import type { Random } from '@fliperama/game-loop'
import { isSame, moved, STEPS } from '../../figures/places/spots.ts'
import type { Point } from '../../figures/shapes.ts'

// A piece is a list of squares or of corners, moved about on squared paper.

export const shifted = (piece: readonly Point[], by: Point): Point[] =>
  piece.map((point) => moved(point, by))

function extremeOf(piece: readonly Point[], pick: (one: number, other: number) => number): Point {
  return piece.reduce((best, point) => [pick(best[0], point[0]), pick(best[1], point[1])])
}

/** Against the top and the left of the paper. */
export const cornered = (piece: readonly Point[]): Point[] =>
  shifted(piece, moved([0, 0], extremeOf(piece, Math.min), -1))

/** Its greatest column and row. */
export const reachOf = (piece: readonly Point[]): Point => extremeOf(piece, Math.max)

/** Where a step to the right, and a step down, then lead. */
interface Pose {
  across: Point
  down: Point
}

const POSES = [1, 3].flatMap((turns) =>
  [1, 2, 3, 4].map(
    (heading) =>
      ({ across: STEPS[(heading + turns - 1) % 4], down: STEPS[(heading + 1) % 4] }) as Pose,
  ),
)

/** One of its eight poses: 0 to 3 are quarter turns, and 4 to 7 the same after turning it over. */
export function posed(piece: readonly Point[], pose: number): Point[] {
  const { across, down } = POSES[pose] as Pose
  return cornered(piece.map((point) => moved(moved([0, 0], across, point[0]), down, point[1])))
}

/** The same for two pieces in one place, in whatever order their points are. */
export const keyOf = (piece: readonly Point[]): string => piece.map(String).sort().join(' ')

/** Joined squares, grown one at a time from `piece` until there are `count`, within a box. */
export function grown(
  random: Random,
  count: number,
  [columns, rows]: Point,
  piece: readonly Point[] = [[0, random.integer(0, rows - 1)]],
): Point[] {
  const squares = [...piece]
  while (squares.length < count) {
    const step = random.pick([-1, 1])
    const [x, y] = moved(random.pick(squares), random.integer(0, 1) ? [step, 0] : [0, step])
    const isInside = x >= 0 && y >= 0 && x < columns && y < rows
    if (isInside && !squares.some((one) => isSame(one, [x, y]))) squares.push([x, y])
  }
  return squares
}

export interface Trapezium {
  bottom: number
  /** With 0 it is a triangle. */
  top: number
  /** How far right of the bottom the top begins. */
  lean: number
  height: number
}

/** Clockwise from the bottom left. */
export function trapezium({ bottom, top, lean, height }: Trapezium): Point[] {
  const topRight: Point[] = top > 0 ? [[lean + top, 0]] : []
  return [[0, height], [lean, 0], ...topRight, [bottom, height]]
}
