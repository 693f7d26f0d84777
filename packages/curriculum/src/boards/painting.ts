import type { Figure } from '../figures/drawing.ts'
import { cellName, isSame, type Spots } from '../figures/places/spots.ts'
import { type Point, times } from '../figures/shapes.ts'
import type { Board } from './board.ts'
import { arrowsFrom, cellsIn, nearest } from './spots.ts'

/** Painted squares as an answer: "C2 C3 D3". */
export const squaresWritten = (squares: readonly Point[]): string =>
  [...new Set(squares.map(cellName))].sort().join(' ')

interface Painting {
  spots: Spots
  /** Where the keys begin. */
  first: Point
  /** Whether she may paint this square. */
  isFree(square: Point): boolean
  figure(painted: Point[], cursor?: Point): Figure
}

const between = (one: number, other: number): number[] =>
  times(Math.abs(one - other) + 1, (step) => Math.min(one, other) + step)

/** She paints squares. An entry is the painted ones, and then the keys' cursor: "C2 C3|D3". */
export function paintingBoard({ spots, first, isFree, figure }: Painting): Board {
  function stateOf(entry: string): { painted: Point[]; cursor?: Point } {
    const [painted = '', cursor = ''] = entry.split('|')
    return { painted: cellsIn(spots, painted), cursor: cellsIn(spots, cursor)[0] }
  }
  /** It rubs them out if the one that she began on is painted. */
  function flipped(painted: Point[], begun: Point, squares: Point[]): string {
    if (!painted.some((one) => isSame(one, begun)))
      return squaresWritten([...painted, ...squares.filter(isFree)])
    return squaresWritten(painted.filter((one) => !squares.some((other) => isSame(one, other))))
  }
  return {
    start: '',
    help: 'Toque nos quadradinhos, ou use as setas e o espaço.',
    figure(entry) {
      const { painted, cursor } = stateOf(entry)
      return figure(painted, cursor)
    },
    read: (entry) => squaresWritten(stateOf(entry).painted) || undefined,
    keys(entry) {
      const { painted, cursor } = stateOf(entry)
      const [written, at] = [squaresWritten(painted), cursor ?? first]
      // The cursor is hidden until a key is pressed, so the first arrow only shows it.
      const entryAt = (to: Point): string => `${written}|${cellName(cursor ? to : at)}`
      const paint = `${flipped(painted, at, [at])}|${cellName(at)}`
      return [
        ...arrowsFrom(spots, at, entryAt),
        { name: 'Pintar ou apagar', label: 'Pintar ou apagar', shortcut: ' ', entry: paint },
      ]
    },
    drag(entry, from, to) {
      const [begun, ended] = [nearest(spots, from), nearest(spots, to)]
      const squares = between(begun[0], ended[0]).flatMap((x) =>
        between(begun[1], ended[1]).map((y): Point => [x, y]),
      )
      return `${flipped(stateOf(entry).painted, begun, squares)}|${cellName(ended)}`
    },
  }
}
