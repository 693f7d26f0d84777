import { defineFigure } from './drawing.ts'

/** Every place is a tick, counted from 0 at the left. */
export interface NumberLine {
  /** Equal steps from end to end, up to 20. */
  steps: number
  /** The numbers written under ticks. Fractions are stacked. */
  labels: Record<number, string>
  /** Arrows from above, each with a "?" or a letter. One may stand between ticks. */
  marks?: { at: number; name: string }[]
  jumps?: { from: number; to: number; label?: string }[]
}

export const numberLine = defineFigure<NumberLine>(
  'number-line',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
