import { expect, test } from 'vitest'
import { ball, box, cross, dot, minus, ORIGIN, patch, round } from './shapes.ts'
import { facesOf } from './solid.ts'

test.each([
  ['a box', box([1, 2, 3], ORIGIN), 6],
  ['a cone', round(6, [1, -1], [0, 1]), 7],
  ['a barrel', round(10, [1, -1], [0.8, 1]), 12],
  ['a ball', ball(2, ORIGIN), 20],
])('%s is closed, and each face looks outward and runs anticlockwise', (_name, shape, count) => {
  const faces = facesOf(shape)
  expect(faces).toHaveLength(count)
  const edges = faces.flatMap(({ corners }) => corners).length / 2
  expect(shape.length - edges + faces.length).toBe(2)
  for (const { corners, normal } of faces) {
    expect(dot(normal, corners[0])).toBeGreaterThan(0)
    corners.forEach((corner, index) => {
      const [next, after] = [1, 2].map((step) => corners[(index + step) % corners.length])
      expect(dot(normal, cross(minus(next, corner), minus(after, next)))).toBeGreaterThan(0)
    })
  }
})

test('a flat shape has one face, on the side from which its corners run anticlockwise', () => {
  const floor = patch(2, 3, ORIGIN)
  expect(facesOf(floor).map(({ normal }) => normal[1])).toEqual([1])
  expect(facesOf(floor.reverse()).map(({ normal }) => normal[1])).toEqual([-1])
})
