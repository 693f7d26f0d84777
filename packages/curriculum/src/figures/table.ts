import { defineFigure } from './drawing.ts'

export interface Table {
  /** A "?" cell stands out. */
  rows: string[][]
  /** Which cells are headings. */
  headings: 'row' | 'column' | 'both' | 'none'
}

export const table = defineFigure<Table>(
  'table',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
