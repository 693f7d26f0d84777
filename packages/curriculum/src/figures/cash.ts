import { defineFigure } from './drawing.ts'

export interface Cash {
  /** Up to 12 notes and coins, each in centavos: 1, 5, 10, 25, 50 and 100, then 200 to 20000. */
  pieces: number[]
}

export const cash = defineFigure<Cash>(
  'cash',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
