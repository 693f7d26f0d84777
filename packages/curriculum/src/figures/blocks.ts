import { defineFigure } from './drawing.ts'

/** Base-ten blocks, the "material dourado". A place may have up to 19, before they are exchanged. */
export interface Blocks {
  thousands?: number
  hundreds?: number
  tens?: number
  ones?: number
}

export const blocks = defineFigure<Blocks>(
  'blocks',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
