import { defineFigure } from './drawing.ts'
import type { Thing } from './nouns.ts'

export interface Piece {
  form: 'circle' | 'square' | 'triangle' | 'heart' | Thing
  /** Each also has its own texture, for paper and for colour-blind pupils. Only the first four forms take one. */
  colour?: 'red' | 'blue' | 'yellow' | 'green'
  /** From 1, the smallest, to 4. 3 by default. */
  size?: number
  /** Drawn this many times, as a tower or cluster, for a pattern that grows. */
  count?: number
  /** An arrow points at it. */
  marked?: boolean
}

export interface Row {
  /** Up to 12. `null` is a gap with a "?" in it. A row of one is an option's picture. */
  pieces: (Piece | null)[]
  /** A flag shows where a queue begins. */
  start?: 'left' | 'right'
}

export const row = defineFigure<Row>(
  'row',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
