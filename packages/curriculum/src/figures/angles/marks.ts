import type { Shape } from '../drawing.ts'
import { arcTo, circle, filled, line, outlined, type Point, polygon } from '../shapes.ts'

// Directions are in degrees, anticlockwise from the right, as on a protractor.

const RADIAN = Math.PI / 180

export const towards = ([x, y]: Point, direction: number, length: number): Point => [
  x + length * Math.cos(direction * RADIAN),
  y - length * Math.sin(direction * RADIAN),
]

export const directionOf = (from: Point, to: Point): number =>
  Math.atan2(from[1] - to[1], to[0] - from[0]) / RADIAN

export interface Opening {
  vertex: Point
  /** It opens anticlockwise from this direction. */
  from: number
  size: number
}

/** Of a convex polygon, whichever way round its corners go. */
export function openingAt(corners: readonly Point[], index: number): Opening {
  const cornerAt = (step: number): Point =>
    corners[(index + step + corners.length) % corners.length] as Point
  const vertex = cornerAt(0)
  const [one, other] = [directionOf(vertex, cornerAt(1)), directionOf(vertex, cornerAt(-1))]
  const size = (other - one + 360) % 360
  return size < 180 ? { vertex, from: one, size } : { vertex, from: other, size: 360 - size }
}

export function wedge({ vertex, from, size }: Opening, radius: number): string {
  const rim = (share: number): Point => towards(vertex, from + size * share, radius)
  return `${line(vertex, rim(1))}${arcTo(radius, rim(0.5))}${arcTo(radius, rim(0))}Z`
}

export const arcMark = (opening: Opening, radius: number): Shape =>
  outlined(wedge(opening, radius), 'yellow', 1.2)

/** An arc, or for a right angle the small square with a dot that Brazilian books use. */
export function angleMark(opening: Opening, radius: number): Shape {
  if (Math.round(opening.size) !== 90) return arcMark(opening, radius)
  const [{ vertex, from }, side] = [opening, radius * 0.85]
  const along = towards(vertex, from, side)
  const far = towards(along, from + 90, side)
  const square = polygon(vertex, along, far, towards(vertex, from + 90, side))
  const dot = circle(...inside(opening, side * Math.SQRT1_2), side / 8)
  return { shapes: [outlined(square, 'yellow', 1.2), filled(dot, 'ink')], x: 0, y: 0 }
}

/** On the line that halves it. A distance below zero is outside it. */
export const inside = ({ vertex, from, size }: Opening, distance: number): Point =>
  towards(vertex, from + size / 2, distance)

/** An angle for a pupil who cannot see it, in words that do not give its degrees. */
export const turnSaid = (size: number): string =>
  `como um ponteiro de minutos que andou ${String(Math.round(size / 0.6) / 10).replace('.', ',')} minutos`
