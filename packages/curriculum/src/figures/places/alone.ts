import { defineFigure } from '../drawing.ts'
import { ICONS } from '../icons.ts'
import { NOUNS, type Thing } from '../nouns.ts'

/** One thing, as an option's picture. */
export const alone = defineFigure(
  'thing',
  (thing: Thing) => NOUNS[thing].one,
  (thing) => ({ width: 40, height: 40, shapes: [{ shapes: ICONS[thing](), x: 20, y: 20 }] }),
)
