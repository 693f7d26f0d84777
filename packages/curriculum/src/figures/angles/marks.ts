import type { Ink, Shape } from '../drawing.ts'
import { arcTo, line, outlined, type Point, polygon } from '../shapes.ts'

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

export const arcMark = (opening: Opening, radius: number, fill: Ink = 'yellow'): Shape =>
  outlined(wedge(opening, radius), fill, 1.2)

/** The small square by which a book says that an angle is right. */
export function squareMark({ vertex, from }: Opening, side = 13): Shape {
  const along = towards(vertex, from, side)
  const far = towards(along, from + 90, side)
  return outlined(polygon(vertex, along, far, towards(vertex, from + 90, side)), 'yellow', 1.2)
}

/** On the line that halves it. A distance below zero is outside it. */
export const inside = ({ vertex, from, size }: Opening, distance: number): Point =>
  towards(vertex, from + size / 2, distance)

/** An angle for a pupil who cannot see it, in words that do not give its degrees. */
export const turnSaid = (size: number): string =>
  `como um ponteiro de minutos que andou ${String(Math.round(size / 0.6) / 10).replace('.', ',')} minutos`
