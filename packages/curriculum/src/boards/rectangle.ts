import { rectangleOf } from '../figures/measures/corners.ts'
import { grid, squaresOf } from '../figures/places/grid.ts'
import { moved } from '../figures/places/spots.ts'
import { ARROWS, type Board, snapped } from './board.ts'

export const LARGEST = { wide: 10, tall: 6 }
/** A square of margin all round holds the measures of the sides. */
const PAPER = { columns: LARGEST.wide + 2, rows: LARGEST.tall + 2 }

const entryOf = (wide: number, tall: number): string =>
  `${snapped(wide, 1, LARGEST.wide)} por ${snapped(tall, 1, LARGEST.tall)}`

/** A rectangle is the same answer whether it lies or stands. */
export const rectangleNamed = (one: number, other: number): string =>
  `${Math.max(one, other)} por ${Math.min(one, other)}`

function sidesIn(entry: string): [wide: number, tall: number] | undefined {
  const [wide = 0, tall = 0] = entry.split(' por ').map(Number)
  return entryOf(wide, tall) === entry ? [wide, tall] : undefined
}

/** She pulls the corner of a rectangle on squared paper. */
export const rectangleBoard: Board = {
  start: entryOf(1, 1),
  help: 'Puxe o canto do quadradinho, ou use as setas.',
  blank: grid({ ...PAPER, patches: [] }),
  figure(entry) {
    const [wide, tall] = sidesIn(entry) ?? [1, 1]
    const corners = rectangleOf(wide, tall).map((corner) => moved(corner, [1, 1]))
    const sides = { 0: String(wide), 3: String(tall) }
    return grid({ ...PAPER, patches: [{ corners, sides }], cursor: [wide, tall] })
  },
  read(entry) {
    const sides = sidesIn(entry)
    return sides && rectangleNamed(...sides)
  },
  keys: (entry) =>
    ARROWS.map(({ name, shortcut, step }) => ({
      name,
      shortcut,
      entry: entryOf(...moved(sidesIn(entry) ?? [1, 1], step)),
    })),
  drag(_entry, _from, [x, y]) {
    const { first, step } = squaresOf(PAPER)
    return entryOf((x - first[0]) / step[0], (y - first[1]) / step[1])
  },
}
