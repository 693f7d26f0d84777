import { counted } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { aroundMiddle, beside, stacked } from '../layout.ts'
import { box, filled, outlined, type Point, stroked } from '../shapes.ts'
import { cellSaid, cursorAt, ruling, type Spots, spotAt } from './spots.ts'

/** In metres, from the top left. */
export interface Room {
  name: string
  at: Point
  size: Point
  /** In its outer wall, at the top or at the bottom. */
  windows: number
}

export interface Door {
  /** What it joins. */
  rooms: readonly [string, string]
  /** Where its metre of wall begins. It runs right, or down if the wall is upright. */
  at: Point
  upright?: boolean
}

export interface Plan {
  rooms: readonly Room[]
  doors: readonly Door[]
  /** Squares of a metre are drawn on the floor. */
  squared?: boolean
  /** What stands out. */
  lit?: readonly string[]
  painted?: readonly Point[]
  cursor?: Point
}

const [COLUMNS, ROWS, METRE] = [10, 6, 31]

export const METRES: Spots = {
  columns: COLUMNS,
  rows: ROWS,
  first: [METRE / 2, METRE / 2],
  step: [METRE, METRE],
}

function roomSaid({ name, at: [x, y], size: [wide, deep], windows }: Room): string {
  const where = `colunas ${x + 1} a ${x + wide}, linhas ${y + 1} a ${y + deep}`
  return `Há ${name} nas ${where}, com ${counted(windows, 'janela')}.`
}

const describe = ({ rooms, doors, painted = [], cursor }: Plan): string =>
  [
    `Planta baixa sobre ${COLUMNS} colunas e ${ROWS} linhas de 1 metro, contadas do canto de cima, à esquerda.`,
    ...rooms.map(roomSaid),
    ...doors.map(({ rooms: [one, other] }) => `Uma porta liga ${one} e ${other}.`),
    ...painted.map((square) => `Pintado: ${cellSaid(square)}.`),
    ...(cursor ? [`Você está na ${cellSaid(cursor)}.`] : []),
  ].join(' ')

/** Each lies along the wall, around the origin. */
const DOOR = [
  filled(box(-10, -3, 20, 6), 'paper'),
  stroked('M-10 0V-20', 'ink', 2),
  stroked('M-10-20A20 20 0 0 1 10 0', 'ink', 0.9),
]
const WINDOW = [outlined(box(-12, -3.5, 24, 7), 'paper', 1.2), stroked('M-12 0H12', 'blue', 1.6)]

const KEY = stacked([
  aroundMiddle(34, 28, [{ shapes: [stroked('M-16 0H16', 'ink', 4), ...DOOR], x: 0, y: 8 }]),
  label('porta', 16),
  aroundMiddle(34, 40, [{ shapes: WINDOW, x: 0, y: 12 }]),
  label('janela', 16),
])

const floorOf = ({ at: [x, y], size: [wide, deep] }: Room): string =>
  box(x * METRE, y * METRE, wide * METRE, deep * METRE)

function drawRoom(room: Room): Shape[] {
  const { name, at, size, windows } = room
  const [x, y] = [(at[0] + size[0] / 2) * METRE, (at[1] + size[1] / 2) * METRE]
  const wall = at[1] === 0 ? 0 : (at[1] + size[1]) * METRE
  const panes = [[], [0], [-20, 20]][windows] ?? []
  return [
    ...panes.map((gap) => ({ shapes: WINDOW, x: x + gap, y: wall })),
    { text: name, x, y: y - 6, size: 16 },
  ]
}

function draw({ rooms, doors, squared, lit = [], painted = [], cursor }: Plan): Drawing {
  const squares = painted.map(([x, y]) => box(x * METRE, y * METRE, METRE, METRE)).join('')
  const house: Drawing = {
    width: COLUMNS * METRE,
    height: ROWS * METRE,
    shapes: [
      ...rooms.map((room) =>
        filled(floorOf(room), lit.includes(room.name) ? 'yellow' : 'pale-yellow'),
      ),
      ...(squares ? [{ path: squares, fill: 'orange', texture: 'stripes' } as const] : []),
      ...(squared ? [stroked(ruling(COLUMNS, ROWS, METRE), 'grey', 0.7)] : []),
      stroked(rooms.map(floorOf).join(''), 'ink', 4),
      ...doors.map(({ at: [x, y], upright }) => ({
        shapes: DOOR,
        x: (x + (upright ? 0 : 0.5)) * METRE,
        y: (y + (upright ? 0.5 : 0)) * METRE,
        turn: upright ? 90 : 0,
      })),
      ...rooms.flatMap(drawRoom),
      ...(cursor ? cursorAt(spotAt(METRES, cursor), METRE) : []),
    ],
  }
  return squared ? house : beside([house, KEY], 8)
}

export const plan = defineFigure('plan', describe, draw)
