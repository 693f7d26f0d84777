import { expect, test } from 'vitest'
import { pathsOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { angles } from './angles.ts'
import { corners } from './corners.ts'
import { fan } from './fan.ts'
import { angleOf, pointsIn, polygonIn, sidesIn, wedgesIn } from './measuring.bot.ts'
import { CENTRE, protractor } from './protractor.ts'

test('an angle and its arc measure what they are said to, however they are turned', () => {
  for (const size of [15, 40, 125, 180])
    for (const from of [0, 75, 200]) {
      const figure = angles([{ size, from, arm: 80, measured: true }])
      expect([sidesIn(figure), wedgesIn(figure), textFaults(figure)]).toEqual([[size], [size], []])
    }
})

test.each([[[90, 55, 35]], [[90, 115, 40, 115]], [[90, 150, 90, 150, 90, 150]]])(
  'a polygon has the angles %j',
  (sizes) => {
    for (const turn of [0, 105]) expect(polygonIn(corners({ sizes, turn }))).toEqual(sizes)
  },
)

test('the parts of a fan have their sizes, past half a turn too', () => {
  const figure = fan({ scene: 'eye', from: 20, parts: [{ size: 250 }, { size: 110 }] })
  expect(wedgesIn(figure)).toEqual([250, 110])
})

test('a protractor has a tick at each degree, and two scales that count from opposite ends', () => {
  const figure = protractor({ sides: [0, 40] })
  const fromRight = (point) => angleOf([CENTRE[0] + 100, CENTRE[1]], CENTRE, point)
  const ticks = pathsOf(figure)
    .filter(({ stroke, width, fill }) => stroke === 'ink' && width <= 1 && !fill)
    .flatMap((shape) => pointsIn(shape).map(fromRight))
  expect(new Set(ticks).size).toBe(181)
  const numbers = textsOf(figure).map(({ text, x, y }) => {
    const isOuter = Math.hypot(x - CENTRE[0], y - CENTRE[1]) > 120
    return (isOuter ? 180 - fromRight([x, y]) : fromRight([x, y])) - text
  })
  expect(numbers).toEqual(Array(38).fill(0))
  expect(sidesIn(figure)).toEqual([40])
})
