import { expect, test } from 'vitest'
import { HEADERS, JOINTS, PIN_PITCH_MM, UNO, WIRES } from './layout.ts'

const holes = HEADERS.flatMap(({ x, y, names }) =>
  names.map((name, index) => ({
    name,
    x: UNO.left + (x + index * PIN_PITCH_MM) * UNO.scale,
    y: UNO.top + y * UNO.scale,
  })),
)

test('each wire that leaves the Uno leaves from its true pin', () => {
  const plugged = WIRES.flatMap(({ name, points: [start] }) =>
    holes
      .filter(({ x, y }) => Math.hypot(x - start.x, y - start.y) < 1)
      .map((hole) => `${hole.name} ${name}`),
  )
  expect(plugged.toSorted()).toEqual([
    '10 led-yellow',
    '11 led-blue',
    '2 button-green',
    '3 button-red',
    '4 button-yellow',
    '5 button-blue',
    '7 buzzer',
    '8 led-green',
    '9 led-red',
    'GND ground',
  ])
})

const stretches = WIRES.flatMap(({ name, points }) =>
  points.slice(1).map((to, index) => ({ name, from: points[index], to })),
)

/** Whether the point is on the stretch, or so near that it would look it. */
const touches = ({ from, to }, point) =>
  ['x', 'y'].every(
    (axis) =>
      point[axis] > Math.min(from[axis], to[axis]) - 8 &&
      point[axis] < Math.max(from[axis], to[axis]) + 8,
  )

test('wires only cross: none runs along another, or turns on it, or under a joint', () => {
  const corners = [
    ...WIRES.flatMap(({ name, points }) => points.map((point) => ({ name, point }))),
    ...JOINTS.map((point) => ({ name: 'ground', point })),
  ]
  const shorts = corners.flatMap(({ name, point }) =>
    stretches
      .filter((stretch) => stretch.name !== name && touches(stretch, point))
      .map((stretch) => `${name} on ${stretch.name}`),
  )
  expect(shorts).toEqual([])
})
