import { expect, test } from 'vitest'
import { calendarBoard } from '../../boards/calendar.ts'
import { clockBoard } from '../../boards/clock.ts'
import { textsOf } from '../laid-out.bot.ts'
import { around, times } from '../shapes.ts'
import { calendar } from './calendar.ts'
import { clocks } from './clocks.ts'
import { HANDS, RADIUS } from './face.ts'
import { handsIn } from './hands.bot.ts'

const textAt = (figure, words) => textsOf(figure).find(({ text }) => text === words)

test('the long hand turns 6° a minute, and the short one half a degree', () => {
  for (const minutes of times(288, (at) => 5 * at)) {
    const [long, short] = handsIn(clocks([{ minutes }]).draw().shapes)
    expect(long.length).toBeGreaterThan(1.4 * short.length)
    expect(long.degrees).toBeCloseTo((6 * minutes) % 360)
    expect(short.degrees).toBeCloseTo((minutes / 2) % 360)
  }
})

test('the numerals stand 30° apart, beyond the reach of the long hand', () => {
  for (const { text, x, y, size } of textsOf(clocks([{}]))) {
    const [right, up] = [x - RADIUS, RADIUS - y]
    expect(((Math.atan2(right, up) * 180) / Math.PI + 360.001) % 360).toBeCloseTo((30 * text) % 360)
    expect(Math.hypot(right, up) - 0.4 * size).toBeGreaterThan(HANDS.minute)
  }
})

const onDial = (radius, numeral) => around(radius, numeral / 12).map((one) => one + RADIUS)

test('a tap on a numeral sets the minutes, and one near the middle sets the hour', () => {
  const tapped = (point) => clockBoard().drag('3:00', point, point)
  expect([onDial(65, 8), onDial(25, 7)].map(tapped)).toEqual(['3:40', '7:00'])
})

test('each hand is dragged by its tip, and the long one carries the hour past the 12', () => {
  const { drag } = clockBoard()
  expect(drag('3:50', onDial(HANDS.minute - 4, 10), onDial(60, 1))).toBe('4:05')
  expect(drag('4:05', onDial(HANDS.minute - 4, 1), onDial(60, 10))).toBe('3:50')
  expect(drag('3:00', onDial(HANDS.hour - 4, 3), onDial(60, 9))).toBe('9:00')
  expect(drag('', onDial(HANDS.minute - 12, 12), onDial(60, 3))).toBe('12:15')
})

test.each([
  [2028, 2, 29, 'ter'],
  [2027, 2, 28, 'dom'],
  [2030, 3, 31, 'dom'],
  [2026, 9, 30, 'qua'],
])('the calendar of %i-%i ends on day %i, under "%s"', (year, month, last, weekday) => {
  const figure = calendar({ year, month })
  expect(textAt(figure, String(last)).x).toBe(textAt(figure, weekday).x)
  expect(textAt(figure, String(last + 1))).toBeUndefined()
})

test('a touch rings the day under the finger, and one on the heading changes nothing', () => {
  const board = calendarBoard({ year: 2030, month: 3 })
  const touched = (words) => {
    const { x, y } = textAt(board.figure(''), words)
    return board.drag('9', [x, y], [x, y])
  }
  expect(['1', '17', '31', 'sáb'].map(touched)).toEqual(['1', '17', '31', '9'])
})
