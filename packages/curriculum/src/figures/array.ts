import { defineFigure } from './drawing.ts'
import type { Thing } from './nouns.ts'

export interface DotArray {
  /** Each up to 12, or up to 20 for dots and tiles. */
  rows: number
  columns: number
  /** Dots by default. */
  of?: Thing | 'tile'
  /** The rows after this many take a second colour. */
  splitAfter?: number
}

export const array = defineFigure<DotArray>(
  'array',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
