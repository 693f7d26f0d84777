import { defineFigure } from './drawing.ts'

/** A written calculation, lined up by its commas or last digits. */
export interface Column {
  sign: '+' | '−' | '×'
  terms: string[]
  /** Between two lines: a product's partial products. */
  partials?: string[]
  /** Absent while it is the question. */
  result?: string
  /** Small, above the first term's digits from the right: carries, or what a digit became in an exchange. */
  notes?: string[]
}

export const column = defineFigure<Column>(
  'column',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
