import { defineFigure } from './drawing.ts'

export interface Whole {
  /** A `grid` is a square of 10 or 100 parts. */
  shape: 'bar' | 'circle' | 'grid'
  parts: number
  /** More than `parts` draws more wholes. */
  painted: number
  /** Further parts, in a second colour. */
  more?: number
  /** The parts are plainly not of one size. */
  unequal?: boolean
  label?: string
}

export interface Parts {
  /** Bars go one above the other, and are equally long. One alone can be an option's picture. */
  wholes: Whole[]
}

export const parts = defineFigure<Parts>(
  'parts',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
