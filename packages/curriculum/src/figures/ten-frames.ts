import { defineFigure } from './drawing.ts'

export interface TenFrames {
  /** Counters of a first colour and then of a second, up to 20 in all. */
  counts: [number] | [number, number]
  /** The last few are crossed out. */
  crossed?: number
}

export const tenFrames = defineFigure<TenFrames>(
  'ten-frames',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
