import { capitalised } from '../../writing.ts'
import { defineFigure, type Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { aroundMiddle, stacked, within } from '../layout.ts'
import { around, box, circle, line, outlined, stroked, times } from '../shapes.ts'

/** A row of marks that hang from a point. */
const marks = (x: number, y: number, count: number): Shape =>
  stroked(times(count, (at) => `M${x + at * 6} ${y}v${at % 2 ? 4 : 7}`).join(''), 'ink', 1.2)

const face = (radius: number): Shape[] => [
  outlined(circle(0, 0, radius), 'paper'),
  stroked(
    times(12, (at) => line(around(radius - 4, at / 12), around(radius - 1, at / 12))).join(''),
    'ink',
    1.2,
  ),
]

/** By name. Each is drawn around the origin, within 110 by 64. */
const SHAPES = {
  régua: () => [outlined(box(-50, -11, 100, 22, 3), 'pale-blue'), marks(-42, -11, 15)],
  trena: () => [
    outlined('M0 10H50V25H47V22H0Z', 'yellow'),
    marks(8, 10, 7),
    outlined(box(-46, -24, 48, 48, 13), 'red'),
    outlined(circle(-22, 0, 12), 'pale-grey'),
  ],
  'fita métrica': () => [
    outlined('M-48-12V8C-48 26-20 24 0 20S36 16 52 24V8C36 0 20 0 0 4V-12Z', 'yellow'),
    stroked('M-40 2v7M-30 5v5M-20 5v8M-10 5v5M0 4v8M10 2v5M20 2v7M30 2v5M40 4v7', 'ink', 1.2),
    outlined('M-48-12a24 11 0 0 1 48 0a24 11 0 0 1-48 0Z', 'pale-yellow'),
    stroked('M-40-12a16 6 0 1 1 16 6M-30-12h12', 'ink', 1.2),
  ],
  relógio: () => [
    outlined(circle(0, 0, 30), 'blue'),
    ...face(25),
    stroked('M0-17V0L11 6', 'ink', 2.5),
  ],
  cronômetro: () => [
    outlined('M-4-20V-26H-8V-32H8V-26H4V-20ZM14-16l6-7 6 5-6 7Z', 'grey'),
    outlined(circle(0, 5, 27), 'green'),
    outlined(box(-22, -4, 44, 19, 4), 'paper'),
    { text: '0:00', x: 0, y: 5.5, size: 15 },
  ],
  calendário: () => [
    outlined(box(-32, -26, 64, 56, 4), 'paper'),
    outlined(box(-32, -26, 64, 14, 4), 'red'),
    stroked('M-18-31v9M18-31v9', 'ink', 3),
    stroked(
      times(28, (at) => `M${(at % 7) * 8 - 25} ${Math.floor(at / 7) * 9 - 4}h2`).join(''),
      'grey',
      3.5,
    ),
  ],
  'copo medidor': () => [
    stroked('M18-18C40-20 38 14 16 14', 'ink', 3.5),
    outlined('M-30-28H20L15 30H-19L-23-18Z', 'paper'),
    outlined('M-22-4H18L15 30H-19Z', 'pale-blue'),
    stroked('M-10-20h14M-10-12h8M-10-4h14M-10 4h8M-10 12h14M-10 20h8', 'ink', 1.2),
  ],
  seringa: () => [
    outlined('M-48-10h4v7H-20V3H-44v7h-4ZM36-3H48V3H36Z', 'pale-grey'),
    outlined('M-26-15h4v6H36V9H-22v6h-4Z', 'paper'),
    outlined(box(6, -9, 30, 18), 'pale-pink'),
    marks(-12, -9, 8),
  ],
  balança: () => [
    outlined('M-4-16V-22H-22Q-30-22-33-30H33Q30-22 22-22H4V-16Z', 'pale-grey'),
    outlined('M-22-16H22L29 31H-29Z', 'orange'),
    { shapes: [...face(18), stroked('M0 0L8-9', 'red', 2.5)], x: 0, y: 8 },
  ],
  termômetro: () => [
    outlined(box(-48, -9, 98, 18, 9), 'paper'),
    marks(-18, -9, 11),
    stroked('M-40 2H14', 'red', 4),
    outlined(circle(-42, 0, 11), 'red'),
  ],
} satisfies Record<string, () => Shape[]>

export type Instrument = keyof typeof SHAPES

export const instrument = defineFigure('instrument', capitalised, (name: Instrument) =>
  within(stacked([aroundMiddle(110, 64, SHAPES[name]()), label(name, 20)], 2), 130, 88),
)
