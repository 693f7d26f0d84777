import { expect, test } from 'vitest'
import { pointsIn } from '../angles/measuring.bot.ts'
import { pathsOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { brazil } from './brazil.ts'
import { grid } from './grid.ts'
import { plan } from './plan.ts'
import { plane } from './plane.ts'
import { streetMap } from './streets.ts'
import { yard } from './yard.ts'

const textAt = (figure, wanted) => textsOf(figure).filter(({ text }) => text === wanted)
const filledWith = (figure, ink) => pathsOf(figure).filter(({ fill }) => fill === ink)
const sidesOf = (points) =>
  points.map(([x, y], at) => Math.hypot(x - points.at(at - 1)[0], y - points.at(at - 1)[1]))

test('a polygon on squared paper has sides of its numbers, and ends on the paper’s lines', () => {
  // biome-ignore format: a triangle of 3, 4 and 5
  const figure = grid({ columns: 20, rows: 10, patches: [{ corners: [[1, 5], [1, 2], [5, 5]] }] })
  const side = figure.draw().width / 20
  const corners = pointsIn(filledWith(figure, 'pale-blue')[0])
  expect(sidesOf(corners).map((length) => length / side)).toEqual([4, 3, 5])
  expect(corners.flat().map((value) => value / side)).toEqual([1, 5, 1, 2, 5, 5])
})

test('the triangular mesh is equilateral, and a triangle on it ends on its crossings', () => {
  // biome-ignore format: two steps a side
  const patches = [{ corners: [[1, 2], [2, 0], [3, 2]] }]
  const figure = grid({ columns: 10, rows: 4, triangles: true, patches })
  const corners = pointsIn(filledWith(figure, 'pale-blue')[0])
  const mesh = pointsIn(pathsOf(figure).find(({ stroke }) => stroke === 'grey'))
  for (const length of sidesOf(corners)) expect(length).toBeCloseTo(64, 1)
  for (const corner of corners) expect(mesh).toContainEqual(corner)
})

test('a point of the plane is over its x and level with its y', () => {
  const figure = plane({ points: [{ name: 'P', at: [6, 2] }] })
  const [[point], [onX], [, onY]] = ['P', '6', '2'].map((text) => textAt(figure, text))
  expect([point.x, point.y]).toEqual([onX.x, onY.y])
  expect(textFaults(figure)).toEqual([])
})

test('a point of the map is on its meridian and its parallel', () => {
  const figure = brazil({ marks: [{ name: 'A', at: [50, 20] }] })
  const [[point], [west], [south]] = ['A', '50°\u00a0O', '20°\u00a0S'].map((text) =>
    textAt(figure, text),
  )
  expect([point.x, point.y]).toEqual([west.x, south.y])
  expect(textFaults(figure)).toEqual([])
})

test('a thing is under its column’s letter and beside its row’s number', () => {
  const figure = yard({ things: [{ thing: 'apple', at: [4, 2] }], named: true })
  const [apple] = filledWith(figure, 'red')
  expect([apple.x, apple.y]).toEqual([textAt(figure, 'E')[0].x, textAt(figure, '3')[0].y])
})

test('a room is drawn to the scale of the plan', () => {
  const rooms = [{ name: 'sala', at: [2, 0], size: [5, 3], windows: 2 }]
  const figure = plan({ rooms, doors: [], squared: true })
  const metre = figure.draw().width / 10
  const floor = pointsIn(filledWith(figure, 'pale-yellow')[0])
  expect(sidesOf(floor).map((length) => length / metre)).toEqual([3, 5, 3, 5])
})

test('streets run in their directions, and a letter stands where two of them cross', () => {
  const streets = [
    { name: 'Rua Ipê', through: [0, 20], direction: 0 },
    { name: 'Rua Açaí', through: [10, -10], direction: 45 },
  ]
  const figure = streetMap({ streets, marks: [{ name: 'A', at: streets }] })
  const slopes = filledWith(figure, 'pale-green').flatMap((block) =>
    pointsIn(block).map(([x, y], at, all) => {
      const [u, v] = all.at(at - 1)
      return (Math.round((Math.atan2(v - y, x - u) * 180) / Math.PI) + 180) % 180
    }),
  )
  const [{ x, y }] = textAt(figure, 'A')
  // The map's own edges are at 0° and 90°.
  expect([...new Set(slopes)].sort()).toEqual([0, 45, 90])
  expect([x - 160, y - 95].map(Math.round)).toEqual([-20, 20])
})
