import { listed } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { aroundMiddle, beside, inGroups, stacked, within, wrapped } from '../layout.ts'
import { box, circle, filled, outlined } from '../shapes.ts'
import type { Faces } from './faces.ts'

const card = (face: string): Drawing =>
  within(label(face, 25), 42, 54, outlined(box(0, 0, 42, 54, 7), 'pale-yellow', 2))

export const cards = defineFigure(
  'cards',
  ({ faces }: Faces) => `Cartas: ${listed(faces)}.`,
  ({ faces }) => wrapped(faces.map(card), 6),
)

/** Places on a square of 3 by 3, in reading order. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568']

function side(face: string): Drawing {
  const pips = [...(PIPS[Number(face) - 1] ?? '')].map((place) =>
    filled(
      circle(((Number(place) % 3) - 1) * 14, (Math.floor(Number(place) / 3) - 1) * 14, 5),
      'ink',
    ),
  )
  return aroundMiddle(56, 56, [outlined(box(-28, -28, 56, 56, 11), 'pale-grey', 2.5), ...pips])
}

/** Without its title, it would pass for six dice. */
export const die = defineFigure(
  'die',
  ({ faces }: Faces) => `As faces de um dado: ${listed(faces)}.`,
  ({ faces }) =>
    stacked(
      [
        label('As faces do dado', 16),
        ...inGroups(faces.map(side), 3).map((row) => beside(row, 10)),
      ],
      8,
    ),
)
