import { listed } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { aroundMiddle, stacked, wrapped } from '../layout.ts'
import { around, circle, filled, line, stroked, times } from '../shapes.ts'
import { slice } from './face.ts'

interface Dials {
  count: number
  unit: 'min' | 's'
}

const turnsOf = ({ count }: Dials): number[] =>
  times(Math.ceil(count / 60), (turn) => Math.min(60, count - 60 * turn))

const dial = (count: number): Drawing =>
  aroundMiddle(64, 64, [
    filled(slice(31, count / 60), 'pale-blue'),
    stroked(slice(31, count / 60), 'blue', 1.5),
    stroked(times(12, (at) => line(around(26, at / 12), around(31, at / 12))).join('')),
    stroked(circle(0, 0, 31), 'ink', 2.2),
  ])

/** Minutes or seconds as turns of a hand, of 60 each. */
export const dials = defineFigure<Dials>(
  'dials',
  (shows) => `Voltas do ponteiro: ${listed(turnsOf(shows).map((one) => `${one} ${shows.unit}`))}.`,
  (shows) =>
    wrapped(
      turnsOf(shows).map((one) => stacked([dial(one), label(`${one} ${shows.unit}`, 17)], 3)),
      12,
    ),
)
