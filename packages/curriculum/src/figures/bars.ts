import { defineFigure } from './drawing.ts'

/** A story's quantities as bars, to scale. */
export interface Bars {
  rows: {
    name?: string
    parts: { size: number; label?: string; hollow?: boolean }[]
    /** On a brace over the whole row. */
    total?: string
  }[]
}

export const bars = defineFigure<Bars>(
  'bars',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
