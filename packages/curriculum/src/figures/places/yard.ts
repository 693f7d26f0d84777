import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { ICON, ICONS } from '../icons.ts'
import { aroundMiddle, beside, stacked } from '../layout.ts'
import { NOUNS, type Thing } from '../nouns.ts'
import { box, circle, filled, outlined, type Point, stroked, times } from '../shapes.ts'
import { cellName, cellSaid, cursorAt, ruling, type Spots, spotAt } from './spots.ts'
import { drawTrail, headingsOf, waysSaid } from './trail.ts'

export interface Yard {
  things: readonly { thing: Thing; at: Point }[]
  /** A ladybird is at its first cell. */
  trail?: readonly Point[]
  /** Headings, drawn as a row of arrows under the yard. */
  arrows?: readonly number[]
  /** With letters over its columns and numbers beside its rows. */
  named?: boolean
  cursor?: Point
}

const [COLUMNS, ROWS, SIDE, MARGIN] = [7, 4, 42, 22]

export const cellsOf = (named = false): Spots => {
  const middle = SIDE / 2 + (named ? MARGIN : 0)
  return { columns: COLUMNS, rows: ROWS, first: [middle, middle], step: [SIDE, SIDE] }
}

const LADYBIRD: Shape[] = [
  stroked('M-15-6L15 12M15-6L-15 12M-16 3H16M-3-13L-7-18M3-13L7-18', 'ink', 1.6),
  filled(circle(0, -9, 7), 'ink'),
  outlined(circle(0, 4, 12.5), 'red'),
  stroked('M0-8V16', 'ink', 1.3),
  filled([-6, 6].map((x) => circle(x, 0, 2.5) + circle(x, 8, 2.5)).join(''), 'ink'),
  filled(circle(-3, -12, 1.5) + circle(3, -12, 1.5), 'paper'),
]

const ARROW = filled('M0-12L10-1H4V11H-4V-1H-10Z', 'ink')

const drawArrows = (headings: readonly number[]): Drawing =>
  beside(
    headings.map((heading) =>
      aroundMiddle(30, 30, [
        outlined(box(-15, -15, 30, 30, 6), 'pale-yellow', 1),
        { shapes: [ARROW], x: 0, y: 0, turn: heading * 90 },
      ]),
    ),
    3,
  )

const arrowsSaid = (headings: readonly number[]): string => `Setas: ${waysSaid(headings)}.`

/** A path written as arrows, for an option's picture. */
export const arrows = defineFigure('arrows', arrowsSaid, drawArrows)

function describe({ things, trail = [], arrows, named, cursor }: Yard): string {
  const [start] = trail
  return [
    `Quadriculado de ${COLUMNS} colunas e ${ROWS} linhas, contadas do canto de cima, à esquerda.`,
    named && `As colunas têm letras, de A a ${cellName([COLUMNS - 1, 0])[0]}.`,
    start && `Joaninha: ${cellSaid(start)}.`,
    ...things.map(({ thing, at }) => `Há ${NOUNS[thing].one} na ${cellSaid(at)}.`),
    arrows && arrowsSaid(arrows),
    trail.length > 1 && `O caminho desenhado vai ${waysSaid(headingsOf(trail))}.`,
    cursor && `Sua marca: ${cellSaid(cursor)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function draw({ things, trail = [], arrows, named, cursor }: Yard): Drawing {
  const [cells, edge] = [cellsOf(named), named ? MARGIN : 0]
  const placed = (shapes: Shape[], at: Point, scale = 1): Shape => {
    const [x, y] = spotAt(cells, at)
    return { shapes, x, y, scale }
  }
  const headings = [
    ...times(COLUMNS, (x) => ({
      text: cellName([x, 0]).charAt(0),
      x: spotAt(cells, [x, 0])[0],
      y: 9,
      size: 18,
    })),
    ...times(ROWS, (y) => ({ text: `${y + 1}`, x: 9, y: spotAt(cells, [0, y])[1], size: 18 })),
  ]
  const ground = [
    outlined(box(0, 0, COLUMNS * SIDE, ROWS * SIDE), 'pale-green'),
    stroked(ruling(COLUMNS, ROWS, SIDE), 'ink', 0.8),
  ]
  const yard = {
    width: COLUMNS * SIDE + edge,
    height: ROWS * SIDE + edge,
    shapes: [
      { shapes: ground, x: edge, y: edge },
      ...(named ? headings : []),
      ...drawTrail(cells, trail),
      ...things.map(({ thing, at }) => placed(ICONS[thing](), at, (SIDE - 3) / ICON)),
      ...trail.slice(0, 1).map((at) => placed(LADYBIRD, at)),
      ...(cursor ? cursorAt(spotAt(cells, cursor), SIDE) : []),
    ],
  }
  return arrows ? stacked([yard, drawArrows(arrows)], 6) : yard
}

export const yard = defineFigure('yard', describe, draw)
