import type { Figure } from '../figures/drawing.ts'
import { everySpot, type Spots } from '../figures/places/spots.ts'
import type { Point } from '../figures/shapes.ts'
import type { Board } from './board.ts'
import { arrowsFrom, nearest } from './spots.ts'

const plain = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[\s()]/g, '')
    .replace(';', ',')

/** She puts a mark on one cell or crossing. `nameOf` writes it as an answer: "C2", "(3, 5)". */
export function pointBoard(
  spots: Spots,
  nameOf: (point: Point) => string,
  figure: (point?: Point) => Figure,
): Board {
  let points: Map<string, Point> | undefined
  function pointOf(entry: string): Point | undefined {
    if (!entry) return undefined
    points ??= new Map(everySpot(spots).map((point) => [plain(nameOf(point)), point]))
    return points.get(plain(entry))
  }
  return {
    start: '',
    help: 'Toque no lugar, ou use as setas.',
    figure: (entry) => figure(pointOf(entry)),
    read(entry) {
      const point = pointOf(entry)
      return point && nameOf(point)
    },
    keys: (entry) => arrowsFrom(spots, pointOf(entry) ?? [0, 0], nameOf),
    drag: (_, __, to) => nameOf(nearest(spots, to)),
  }
}
