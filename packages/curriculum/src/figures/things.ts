import { defineFigure } from './drawing.ts'
import type { Thing } from './nouns.ts'

export interface Pile {
  thing: Thing
  count: number
  /** `rows` by default. `scattered` holds up to 30, and a `crowd`, to be estimated, up to 300. */
  layout?: 'rows' | 'scattered' | 'crowd'
  /** In `rows`: 5 by default. Above 20 things, 10. */
  perRow?: number
  /** Varies where scattered things fall. */
  seed?: number
  /** The last few are crossed out. */
  crossed?: number
  /** In a `crowd`, this many are ringed, as a sample to estimate from. */
  ringed?: number
  /** Drawn as a closed box with this on it, such as "?" or "10", and its things unseen. */
  covered?: string
  /** Under it, such as its owner's name. */
  label?: string
}

export interface Things {
  /** One to ten. With more than one, each is on a tray of its own. */
  piles: Pile[]
  /** One pile above the other, in single rows, so that they can be paired. */
  paired?: boolean
}

export const things = defineFigure<Things>(
  'things',
  (shows) => JSON.stringify(shows),
  () => ({ width: 100, height: 40, shapes: [] }),
)
