import { expect, test } from 'vitest'
import { pointsIn } from '../angles/measuring.bot.ts'
import { pathsOf, textFaults, textsOf } from '../laid-out.bot.ts'
import { brazil } from './brazil.ts'
import { holding, surrounded } from './child.ts'
import { grid } from './grid.ts'
import { plan } from './plan.ts'
import { plane } from './plane.ts'
import { shelf } from './shelf.ts'
import { streetMap } from './streets.ts'
import { town } from './town.ts'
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
  const [[point], [west], [south]] = ['A', '50°O', '20°S'].map((text) => textAt(figure, text))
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

test('the edge of the map leaves no speck of a block', () => {
  const streets = [{ name: 'Rua Ipê', through: [0, 83], direction: 0 }]
  expect(filledWith(streetMap({ streets }), 'pale-green')).toHaveLength(1)
})

test('a trail through the town turns at its place, and neighbours’ names stay apart', () => {
  // biome-ignore format: up, and then right
  const trail = [[3, 3], [3, 2], [4, 2]]
  const places = ['hospital', 'padaria'].map((place, at) => ({ place, at: trail[at + 1] }))
  const figure = town({ places, trail, heading: 0 })
  const [start, turn, end] = pointsIn(pathsOf(figure).find(({ stroke }) => stroke === 'blue'))
  expect([turn[0], end[0]]).toEqual(places.map(({ place }) => textAt(figure, place)[0].x))
  expect([start[0], Math.sign(start[1] - turn[1]), end[1]]).toEqual([turn[0], 1, turn[1]])
  expect(textFaults(figure)).toEqual([])
})

/** From the middle of the drawing: −1, 0 or 1 across, and the same downwards. */
function sideOf(figure, { x, y }) {
  const { width, height } = figure.draw()
  return [x - width / 2, y - height / 2].map((gap) => (Math.abs(gap) < 40 ? 0 : Math.sign(gap)))
}

const appleIn = (figure) => sideOf(figure, filledWith(figure, 'red')[0])

test('things are drawn in their niche, in their hand and on their side of a child', () => {
  const rows = [
    ['ball', 'ball', 'apple'],
    ['ball', 'ball', 'ball'],
    ['ball', 'ball', 'ball'],
  ]
  expect(appleIn(shelf({ rows }))).toEqual([1, -1])
  const held = holding({ things: ['apple', 'ball'], facesYou: true, look: 0, named: true })
  expect([appleIn(held), sideOf(held, textAt(held, 'direita')[0])].map(([x]) => x)).toEqual([
    -1, -1,
  ])
  const things = ['ball', 'ball', 'apple', 'ball']
  const turned = surrounded({ things, facing: 1, look: 0, named: true })
  expect(appleIn(turned)).toEqual([0, 1])
  expect(sideOf(turned, textAt(turned, 'direita')[0])[1]).toBe(1)
})
