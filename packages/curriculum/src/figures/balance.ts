import { defineFigure } from './drawing.ts'

/** A number is a weight with that on it. A "?" is a closed box. */
type Load = number | '?'

export interface Balance {
  /** Up to six on each pan. */
  left: Load[]
  right: Load[]
  /** The lower pan, if it is not level. */
  down?: 'left' | 'right'
}

export const balance = defineFigure<Balance>(
  'balance',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
