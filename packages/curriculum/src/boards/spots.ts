import { isAmong, moved, type Spots } from '../figures/places/spots.ts'
import type { Point } from '../figures/shapes.ts'
import { ARROWS, type BoardKey, snapped } from './board.ts'

/** The cell or crossing nearest to a point of the drawing. */
export const nearest = ({ columns, rows, first, step }: Spots, [x, y]: Point): Point => [
  snapped((x - first[0]) / step[0], 0, columns - 1),
  snapped((y - first[1]) / step[1], 0, rows - 1),
]

/** The four arrows, each of which leads to a neighbour. At an edge it leads nowhere new. */
export const arrowsFrom = (spots: Spots, at: Point, entryAt: (to: Point) => string): BoardKey[] =>
  ARROWS.map(({ name, shortcut, step: [right, down] }) => {
    const to = moved(at, [right, down * Math.sign(spots.step[1])])
    return { name, shortcut, entry: entryAt(isAmong(spots, to) ? to : at) }
  })

/** The cells that a text such as "C2 c3" names. None, if it has any other word. */
export function cellsIn(spots: Spots, text: string): Point[] {
  const cells = (text.toUpperCase().match(/[^\s,;]+/g) ?? []).map(
    (word): Point => [word.charCodeAt(0) - 65, /^.\d$/.test(word) ? Number(word[1]) - 1 : -1],
  )
  return cells.every((cell) => isAmong(spots, cell)) ? cells : []
}
