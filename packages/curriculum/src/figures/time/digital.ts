import { time } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label, tag } from '../label.ts'
import { aroundMiddle, beside, centred, stacked } from '../layout.ts'
import { box, filled, outlined, stroked } from '../shapes.ts'

const onDisplay = (minutes: number): string => time(minutes).padStart(5, '0')

/** A table clock. With no time, it is the one that is asked for. */
export const display = (minutes?: number): Drawing =>
  aroundMiddle(132, 74, [
    outlined(box(-48, -37, 26, 8, 3), 'red'),
    filled(box(-50, 28, 16, 9, 3) + box(34, 28, 16, 9, 3), 'ink'),
    outlined(box(-66, -32, 132, 64, 14), 'teal'),
    outlined(box(-58, -24, 116, 48, 8), minutes === undefined ? 'yellow' : 'paper'),
    centred(label(minutes === undefined ? '?' : onDisplay(minutes), 36), 0, 0),
  ])

/** When something began and ended. One of them may be unknown. */
export const startAndEnd = defineFigure<{ start?: number; end?: number }>(
  'start-and-end',
  ({ start, end }) => {
    const said = (at?: number): string => (at === undefined ? 'apagado' : time(at))
    return `Dois relógios digitais. Começo: ${said(start)}. Fim: ${said(end)}.`
  },
  ({ start, end }) =>
    beside(
      [
        stacked([display(start), label('Começo', 19)], 4),
        stacked([display(end), label('Fim', 19)], 4),
      ],
      24,
    ),
)

export interface Hops {
  stops: string[]
  /** What passes between each stop and the next. */
  lengths: string[]
}

function drawHops({ stops, lengths }: Hops): Drawing {
  const cards = stops.map((stop) => tag(stop, 19, 'pale-teal'))
  const room = Math.max(...cards.map(({ width }) => width)) + 18
  const middle = (at: number): number => (at + 0.5) * room
  const arrow = `M7 0Q${room / 2} -30 ${room - 7} 0m-10-2l10 2-3-10`
  return {
    width: stops.length * room,
    height: 74,
    shapes: [
      ...cards.map((card, at) => centred(card, middle(at), 58)),
      ...lengths.flatMap((length, at) => [
        { shapes: [stroked(arrow, 'red', 2.2)], x: middle(at), y: 40 },
        centred(label(length, 17), middle(at + 0.5), 11),
      ]),
    ],
  }
}

/** Time counted on in easy pieces. It is a chain of steps, and has no scale. */
export const hops = defineFigure<Hops>(
  'hops',
  ({ stops, lengths }) =>
    lengths.map((length, at) => `De ${stops[at]} até ${stops[at + 1]}: ${length}.`).join(' '),
  drawHops,
)
