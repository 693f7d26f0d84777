import { around, type Point, times, total } from '../shapes.ts'

// A polygon is its corners in order. Side `i` runs from corner `i` to the next.

export const DEGREE = Math.PI / 180

export const isSame = (one: number, other: number): boolean => Math.abs(one - other) < 1e-6

export const allSame = (values: readonly number[]): boolean =>
  isSame(Math.min(...values), Math.max(...values))

/** Goes round at both ends. */
export const nth = <Item>(all: readonly Item[], index: number): Item =>
  all[(index + all.length) % all.length] as Item

export const stepsOf = (points: readonly Point[]): Point[] =>
  points.map(([x, y], index) => [nth(points, index + 1)[0] - x, nth(points, index + 1)[1] - y])

export const lengthsOf = (points: readonly Point[]): number[] =>
  stepsOf(points).map((step) => Math.hypot(...step))

const crossed = ([a, b]: Point, [c, d]: Point): number => a * d - b * c

/** 1 where the corners go clockwise on the screen, and -1 otherwise. */
export const senseOf = (points: readonly Point[]): number =>
  Math.sign(total(points.map((point, index) => crossed(point, nth(points, index + 1)))))

/** The inner angle at each corner, in degrees. */
export function anglesOf(points: readonly Point[]): number[] {
  const [steps, sense] = [stepsOf(points), senseOf(points)]
  return steps.map((next, index) => {
    const last = nth(steps, index - 1)
    const turn = Math.atan2(crossed(last, next), last[0] * next[0] + last[1] * next[1])
    return 180 - (sense * turn) / DEGREE
  })
}

export function parallelsOf(points: readonly Point[]): [side: number, other: number][] {
  const steps = stepsOf(points)
  return steps.flatMap((step, side) =>
    steps.flatMap((later, other): [number, number][] =>
      other > side && isSame(crossed(step, later), 0) ? [[side, other]] : [],
    ),
  )
}

/** Clockwise, around the origin. */
export function turned(points: readonly Point[], degrees: number): Point[] {
  const [cos, sin] = [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)]
  return points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos])
}

/** It stands on a side, with its middle at the origin. */
export const regular = (sides: number, side = 1): Point[] =>
  times(sides, (index) => around(side / 2 / Math.sin(Math.PI / sides), 0.5 + (index - 0.5) / sides))

/** From "0,0 4,0 0,3". */
export const pointsIn = (text: string): Point[] =>
  [...text.matchAll(/([\d.]+),([\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)])

export const middleOf = (points: readonly Point[]): Point => [
  total(points.map(([x]) => x)) / points.length,
  total(points.map(([, y]) => y)) / points.length,
]

interface Fitted {
  width: number
  height: number
  place(point: Point): Point
}

/** The largest box of the points' own shape that fits a room, and where each point goes in it. */
export function fitted(points: readonly Point[], [across, down]: Point, margin = 0): Fitted {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  const [left, top] = [Math.min(...xs), Math.min(...ys)]
  const [wide, tall] = [Math.max(...xs) - left, Math.max(...ys) - top]
  const scale = Math.min((across - 2 * margin) / wide, (down - 2 * margin) / tall)
  const [width, height] = [Math.max(wide * scale + 2 * margin, down), tall * scale + 2 * margin]
  return {
    width,
    height,
    place: ([x, y]) => [width / 2 + (x - left - wide / 2) * scale, margin + (y - top) * scale],
  }
}

/** The room of a question's figure, and of an option's. */
export const roomFor = (small?: boolean): Point => (small ? [100, 68] : [236, 144])
