import type { Figure } from '../figures/drawing.ts'
import { cellName, isSame, moved, type Spots } from '../figures/places/spots.ts'
import type { Point } from '../figures/shapes.ts'
import type { Board } from './board.ts'
import { arrowsFrom, cellsIn, nearest } from './spots.ts'

/** A trail as an answer: each place after its start, in order. */
export const trailWritten = (trail: readonly Point[]): string =>
  trail.slice(1).map(cellName).join(' ')

const lastOf = (trail: Point[]): Point => trail[trail.length - 1] as Point

/** A step back onto the trail rubs out what came after. */
function stepped(trail: Point[], to: Point): Point[] {
  const index = trail.findIndex((one) => isSame(one, to))
  return index < 0 ? [...trail, to] : trail.slice(0, index + 1)
}

/** She draws a trail from `start`, a straight stretch at a time. */
export function trailBoard(spots: Spots, start: Point, figure: (trail: Point[]) => Figure): Board {
  function trailOf(entry: string): Point[] {
    const trail = [start, ...cellsIn(spots, entry)]
    const isUnbroken = trail.slice(1).every((point, before) => {
      const [x, y] = moved(point, trail[before] as Point, -1)
      return Math.abs(x) + Math.abs(y) === 1
    })
    return isUnbroken ? trail : [start]
  }
  return {
    start: '',
    help: 'Toque no fim de cada trecho, ou use as setas.',
    figure: (entry) => figure(trailOf(entry)),
    read: (entry) => trailWritten(trailOf(entry)) || undefined,
    keys(entry) {
      const trail = trailOf(entry)
      return arrowsFrom(spots, lastOf(trail), (to) => trailWritten(stepped(trail, to)))
    },
    drag(entry, from, to) {
      const [begun, goal] = [nearest(spots, from), nearest(spots, to)]
      let trail = trailOf(entry)
      if (trail.some((one) => isSame(one, begun))) trail = stepped(trail, begun)
      // Only she may choose where to turn, so it goes straight, the way that the finger went most.
      const [x, y] = moved(goal, lastOf(trail), -1)
      const step: Point = Math.abs(x) >= Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)]
      for (let left = Math.max(Math.abs(x), Math.abs(y)); left > 0; left -= 1)
        trail = stepped(trail, moved(lastOf(trail), step))
      return trailWritten(trail)
    },
  }
}
