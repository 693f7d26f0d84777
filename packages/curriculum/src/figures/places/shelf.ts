import { listed } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { ICONS } from '../icons.ts'
import { NOUNS, type Thing } from '../nouns.ts'
import { box, outlined } from '../shapes.ts'

export interface Shelf {
  /** From the top. */
  rows: Thing[][]
  /** Its niche is lit. */
  lit?: Thing
}

const [WIDE, TALL, WOOD] = [68, 52, 7]

function draw({ rows, lit }: Shelf): Drawing {
  const width = (rows[0]?.length ?? 0) * (WIDE + WOOD) + WOOD
  const height = rows.length * (TALL + WOOD) + WOOD
  const niches = rows.flatMap((things, row) =>
    things.flatMap((thing, column) => {
      const [x, y] = [WOOD + column * (WIDE + WOOD), WOOD + row * (TALL + WOOD)]
      const isLit = thing === lit
      return [
        outlined(box(x, y, WIDE, TALL, 3), isLit ? 'pale-yellow' : 'paper', isLit ? 4 : 1.5),
        { shapes: ICONS[thing](), x: x + WIDE / 2, y: y + TALL / 2 + 2, scale: 1.1 },
      ]
    }),
  )
  return { width, height, shapes: [outlined(box(0, 0, width, height, 5), 'pale-brown'), ...niches] }
}

export const shelf = defineFigure(
  'shelf',
  ({ rows }: Shelf) =>
    `Uma estante, de cima para baixo e da esquerda para a direita. ${rows
      .map((things, at) => `Prateleira ${at + 1}: ${listed(things.map((one) => NOUNS[one].one))}.`)
      .join(' ')}`,
  draw,
)
