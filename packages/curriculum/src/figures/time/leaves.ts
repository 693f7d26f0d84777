import { type Drawing, defineFigure } from '../drawing.ts'
import { label, spoken } from '../label.ts'
import { beside, centred, inGroups, START, stacked } from '../layout.ts'
import { box, filled, outlined, stroked } from '../shapes.ts'

export interface Leaf {
  head: string
  /** A "?" stands out, and a leaf may be empty. */
  text: string
  picked?: boolean
}

const [WIDTH, HEIGHT, HEAD] = [88, 52, 21]

const leaf = ({ head, text, picked }: Leaf): Drawing => ({
  width: WIDTH,
  height: HEIGHT,
  shapes: [
    filled(box(0, 0, WIDTH, HEIGHT), picked || text === '?' ? 'yellow' : 'paper'),
    outlined(box(0, 0, WIDTH, HEAD), 'pale-red', 1),
    stroked(box(0, 0, WIDTH, HEIGHT), 'ink', picked ? 3.5 : 1.5),
    centred(label(head, 15), WIDTH / 2, HEAD / 2),
    centred(label(text, text === '?' ? 24 : 17), WIDTH / 2, (HEAD + HEIGHT) / 2),
  ],
})

/** Days or months, as the leaves of a calendar, four to a row. */
export const leaves = defineFigure<Leaf[]>(
  'leaves',
  (all) =>
    `Folhas de calendário. ${all.map(({ head, text }) => `${head}: ${spoken(text) || 'em branco'}`).join('; ')}.`,
  (all) =>
    stacked(
      inGroups(all.map(leaf), 4).map((row) => beside(row, 6)),
      6,
      START,
    ),
)
