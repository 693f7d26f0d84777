import { DEGREE, regular } from '../plane/geometry.ts'
import { type Point, times } from '../shapes.ts'

/** Right, up and towards the pupil. */
export type Spot = readonly [x: number, y: number, z: number]

/** Each face lists its vertices clockwise, seen from outside. The base comes first. */
export interface Mesh {
  vertices: Spot[]
  faces: number[][]
}

/** A block and its net have the same measures. */
export const BLOCK = { long: 2.5, wide: 1.5, thick: 1 }

const level = (base: readonly Point[], height: number): Spot[] =>
  base.map(([x, z]) => [x, height, z])

export function prismOn(base: readonly Point[], height: number): Mesh {
  const count = base.length
  const next = (at: number): number => (at + 1) % count
  return {
    vertices: [...level(base, height), ...level(base, 0)],
    faces: [
      times(count, (at) => at),
      times(count, (at) => 2 * count - 1 - at),
      ...times(count, (at) => [next(at), at, at + count, next(at) + count]),
    ],
  }
}

export function pyramidOn(base: readonly Point[], height: number): Mesh {
  const count = base.length
  return {
    vertices: [...level(base, 0), [0, height, 0]],
    faces: [
      times(count, (at) => count - 1 - at),
      ...times(count, (at) => [at, (at + 1) % count, count]),
    ],
  }
}

/** A regular base whose corners are 1 from its middle. */
export const baseOf = (sides: number): Point[] => regular(sides, 2 * Math.sin(Math.PI / sides))

/** As the page shows it, with no perspective, once it is spun on the table and seen from `above`. */
export function seen(vertices: readonly Spot[], spin: number, above: number): Point[] {
  const [cos, sin] = [Math.cos(spin * DEGREE), Math.sin(spin * DEGREE)]
  return vertices.map(([x, y, z]) => [
    x * cos - z * sin,
    (x * sin + z * cos) * Math.sin(above * DEGREE) - y * Math.cos(above * DEGREE),
  ])
}
