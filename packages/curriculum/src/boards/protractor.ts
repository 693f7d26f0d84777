import { directionOf } from '../figures/angles/marks.ts'
import { CENTRE, protractor } from '../figures/angles/protractor.ts'
import { ARROWS, type Board, snapped } from './board.ts'

const STEP = 5

/** She swings one side of an angle over a protractor. The other lies at the zero on the left or on the right. */
export function protractorBoard(fixed: 0 | 180): Board {
  function sizeOf(entry: string): number | undefined {
    const size = Number(/^\s*(\d{1,3})\s*[°º]?\s*$/.exec(entry)?.[1])
    return size <= 180 ? size : undefined
  }
  const wayOf = (entry: string): number => Math.abs(fixed - (sizeOf(entry) ?? 0))
  const entryAt = (way: number): string =>
    `${Math.abs(fixed - STEP * snapped(way / STEP, 0, 180 / STEP))}°`
  return {
    start: '',
    help: 'Arraste a bolinha, ou use as setas.',
    withPencil: 'Trace o outro lado, com a régua.',
    blank: protractor({ sides: [fixed, fixed] }),
    figure: (entry) => protractor({ sides: [fixed, wayOf(entry)], handle: true }),
    read: (entry) => (sizeOf(entry) ? `${sizeOf(entry)}°` : undefined),
    keys: (entry) =>
      ARROWS.slice(0, 2).map(({ name, shortcut, step: [right] }) => ({
        name,
        shortcut,
        entry: entryAt(wayOf(entry) - STEP * right),
      })),
    // A finger that slips below the base line holds the side at that end.
    drag: (_, __, [x, y]) => entryAt(directionOf(CENTRE, [x, Math.min(y, CENTRE[1])])),
  }
}
