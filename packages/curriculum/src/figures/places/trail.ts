import { listed } from '../../writing.ts'
import type { Shape } from '../drawing.ts'
import { circle, filled, line, outlined, type Point, stroked } from '../shapes.ts'
import { isSame, moved, type Spots, STEPS, spotAt, WAYS } from './spots.ts'

/** The heading of each step. */
export const headingsOf = (trail: readonly Point[]): number[] =>
  trail
    .slice(1)
    .map((to, before) => STEPS.findIndex((step) => isSame(moved(trail[before] as Point, step), to)))

export const waysSaid = (headings: readonly number[]): string =>
  listed(headings.map((heading) => WAYS[heading] as string))

/** A line with an arrowhead on each step. */
export function drawTrail(spots: Spots, trail: readonly Point[]): Shape[] {
  if (trail.length < 2) return []
  const points = trail.map((point) => spotAt(spots, point))
  const heads = headingsOf(trail).map((heading, at): Shape => {
    const [x, y] = moved(points[at] as Point, points[at + 1] as Point)
    const head = outlined('M0-7L7 5H-7Z', 'blue', 1.2)
    return { shapes: [head], x: x / 2, y: y / 2, turn: heading * 90 }
  })
  const [x, y] = points[points.length - 1] as Point
  return [stroked(line(...points), 'blue', 4.5), ...heads, filled(circle(x, y, 5.5), 'ink')]
}
