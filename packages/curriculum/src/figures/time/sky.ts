import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, stacked } from '../layout.ts'
import { around, box, circle, filled, line, outlined, stroked, times } from '../shapes.ts'

export const PERIODS = ['manhã', 'tarde', 'noite'] as const
export type Period = (typeof PERIODS)[number]

const HOURS = { manhã: '6h às 12h', tarde: '12h às 18h', noite: '18h às 24h' }

export const sun = (x: number, y: number): Shape => ({
  x,
  y,
  shapes: [
    stroked(
      times(10, (at) => line(around(13, at / 10), around(18, at / 10))).join(''),
      'orange',
      2.5,
    ),
    outlined(circle(0, 0, 10), 'yellow'),
  ],
})

const SKIES: Record<Period, Shape[]> = {
  manhã: [filled(box(0, 0, 96, 56), 'pale-yellow'), sun(24, 36)],
  tarde: [filled(box(0, 0, 96, 56), 'pale-blue'), sun(62, 20)],
  noite: [
    filled(box(0, 0, 96, 56), 'ink'),
    filled('M66 6A14 14 0 1 0 80 26A12 12 0 0 1 66 6Z', 'yellow'),
    filled(circle(12, 12, 2) + circle(28, 26, 2) + circle(40, 10, 2) + circle(87, 10, 2), 'paper'),
  ],
}

const scene = (period: Period): Drawing => ({
  width: 96,
  height: 56,
  shapes: [
    ...SKIES[period],
    outlined('M0 56V44Q24 36 48 45T96 42V56Z', 'green', 1),
    stroked(box(0, 0, 96, 56)),
  ],
})

/** The parts of a day from left to right, each with its hours if they are asked about. */
export const skies = defineFigure<{ periods: readonly Period[]; timed?: boolean }>(
  'skies',
  ({ periods, timed }) =>
    `O céu de ${periods.map((one) => (timed ? `${one}, das ${HOURS[one]}` : one)).join('; de ')}.`,
  ({ periods, timed }) =>
    beside(
      periods.map((one) =>
        stacked([scene(one), label(one, 20), ...(timed ? [label(HOURS[one], 16)] : [])], 2),
      ),
      10,
    ),
)
