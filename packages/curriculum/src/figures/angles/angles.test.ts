import { expect, test } from 'vitest'
import { pathsOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { angles } from './angles.ts'
import { compass } from './compass.ts'
import { corners } from './corners.ts'
import { fan } from './fan.ts'
import { angleOf, anglesOf, pointsIn, polygonIn, sidesIn, wedgesIn } from './measuring.bot.ts'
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
  const figure = fan({ scene: 'gato', from: 20, parts: [{ size: 250 }, { size: 110 }] })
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

test('a right angle is marked with a square, unless that would answer the question', () => {
  const marks = (figure) => pathsOf(figure).filter(({ fill }) => fill === 'yellow')
  const [square] = marks(angles([{ size: 90, from: 30, arm: 80 }]))
  expect(anglesOf(pointsIn(square))).toEqual([90, 90, 90, 90])
  expect(wedgesIn(corners({ sizes: [90, 45, 45], turn: 0, tested: 0 }))).toEqual([90])
})

test('a compass has north at the top and east at the right, and paints 45° for each eighth', () => {
  const figure = compass({ facing: 1, turned: -3 })
  const [north, east, south] = ['norte', 'leste', 'sul'].map((name) =>
    textsOf(figure).find(({ text }) => text === name),
  )
  expect([north.y < east.y, east.y < south.y, north.x < east.x]).toEqual([true, true, true])
  expect(wedgesIn(figure)).toEqual([135])
})
