import type { Drawing, Shape } from '../drawing.ts'
import { aroundMiddle } from '../layout.ts'
import { arcTo, around, circle, filled, line, outlined, stroked, times } from '../shapes.ts'

/** In minutes: one turn of the hour hand. */
export const HALF_DAY = 720
export const RADIUS = 90
/** The long hand stops short of the numerals, so that it hides none. */
export const HANDS = { hour: 38, minute: 55 }

/** As a face says it, from 1 to 12. */
export const hourOf = (minutes: number): number => Math.floor((minutes % HALF_DAY) / 60) || 12

/** A slice of a dial, clockwise from the top. */
export const slice = (radius: number, turns: number): string =>
  `${line([0, 0], around(radius, 0))}${arcTo(radius, around(radius, turns / 2))}${arcTo(radius, around(radius, turns))}Z`

export function describeHands(minutes: number): string {
  const [hour, past] = [hourOf(minutes), minutes % 60]
  const small = past === 0 ? `aponta para o ${hour}` : `está entre o ${hour} e o ${(hour % 12) + 1}`
  return `o ponteiro pequeno ${small}, e o grande aponta para o ${past / 5 || 12}`
}

const hand = (length: number, half: number, turns: number, fill: 'red' | 'blue'): Shape => ({
  shapes: [
    outlined(
      `M0 ${-length}L${half} ${half * 2.2 - length}V9H${-half}V${half * 2.2 - length}Z`,
      fill,
      1,
    ),
  ],
  x: 0,
  y: 0,
  turn: turns * 360,
})

const numeral = (text: number, radius: number, turns: number, size: number): Shape => {
  const [x, y] = around(radius, turns)
  return { text: String(text), x, y, size }
}

/** `counted` shades the minutes that have gone, and writes them round the rim. */
export function face(minutes?: number, counted = false): Drawing {
  const past = (minutes ?? 0) % 60
  const ticks = (count: number, inner: number): string =>
    times(count, (at) => line(around(inner, at / count), around(RADIUS - 7, at / count))).join('')
  const hands = (at: number): Shape[] => [
    hand(HANDS.minute, 2.8, past / 60, 'blue'),
    hand(HANDS.hour, 5, (at % HALF_DAY) / HALF_DAY, 'red'),
  ]
  const side = 2 * RADIUS + (counted ? 52 : 0)
  return aroundMiddle(side, side, [
    outlined(circle(0, 0, RADIUS), 'yellow', 2),
    outlined(circle(0, 0, RADIUS - 6), 'paper', 1),
    ...(counted && past > 0 ? [filled(slice(RADIUS - 7, past / 60), 'pale-blue')] : []),
    stroked(ticks(60, RADIUS - 10.5), 'ink', 0.9),
    stroked(ticks(12, RADIUS - 12), 'ink', 2.4),
    ...(minutes === undefined ? [] : hands(minutes)),
    ...times(12, (at) => numeral(at + 1, 65, (at + 1) / 12, 21)),
    ...times(counted ? past / 5 : 0, (at) => numeral(5 * at + 5, RADIUS + 14, (at + 1) / 12, 19)),
    outlined(circle(0, 0, 4.5), 'ink'),
  ])
}
