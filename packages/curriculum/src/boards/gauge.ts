import type { Figure } from '../figures/drawing.ts'
import type { Scale } from '../figures/measures/scale.ts'
import type { Point } from '../figures/shapes.ts'
import { sizeOf } from '../reading.ts'
import { whole } from '../writing.ts'
import { ARROWS, type Board, snapped } from './board.ts'

interface Gauge extends Pick<Board, 'help' | 'withPencil' | 'blank'> {
  scale: Scale
  figure(value: number): Figure
  /** How far along the scale a point of the drawing is, from 0 to 1. */
  shareAt(point: Point): number
  upright?: boolean
}

/** She takes a level to a mark: the water in a jug, a thermometer's column or a ribbon's end. */
export function gaugeBoard({ scale, figure, shareAt, upright, ...rest }: Gauge): Board {
  const { least = 0, most, step } = scale
  const last = (most - least) / step
  const entryAt = (mark: number): string => whole(least + snapped(mark, 0, last) * step)
  function markOf(entry: string): number | undefined {
    const mark = (sizeOf(entry) - least) / step
    return mark === snapped(mark, 0, last) ? mark : undefined
  }
  return {
    ...rest,
    start: '',
    figure: (entry) => figure(least + (markOf(entry) ?? 0) * step),
    read(entry) {
      const mark = markOf(entry)
      return mark === undefined ? undefined : entryAt(mark)
    },
    keys: (entry) =>
      (upright ? ARROWS.slice(2) : ARROWS.slice(0, 2)).map(
        ({ name, shortcut, step: [right, down] }) => ({
          name,
          shortcut,
          entry: entryAt((markOf(entry) ?? 0) + right - down),
        }),
      ),
    drag: (_entry, _from, to) => entryAt(shareAt(to) * last),
  }
}
