import { expect, test } from 'vitest'
import { CENTRE } from '../figures/angles/protractor.ts'
import { CROSSINGS } from '../figures/places/plane.ts'
import { spotAt } from '../figures/places/spots.ts'
import { paintingBoard } from './painting.ts'
import { pointBoard } from './point.ts'
import { protractorBoard } from './protractor.ts'
import { trailBoard } from './trail.ts'

const spots = { columns: 6, rows: 4, first: [15, 15], step: [30, 30] }
const figure = (...shown) => shown
const dragged = (board, entry, from, to = from) =>
  board.drag(entry, spotAt(spots, from), spotAt(spots, to))
const pressed = (board, entry, ...shortcuts) =>
  shortcuts.reduce(
    (now, key) => board.keys(now).find(({ shortcut }) => shortcut === key).entry,
    entry,
  )

test('a point goes to the nearest crossing, stays on the plane, and goes up with the up arrow', () => {
  const board = pointBoard(CROSSINGS, ([x, y]) => `(${x}, ${y})`, figure)
  const [x, y] = spotAt(CROSSINGS, [3, 5])
  expect(board.drag('', [0, 0], [x + 9, y - 9])).toBe('(3, 5)')
  expect(board.drag('', [0, 0], [-500, -500])).toBe('(0, 7)')
  expect(pressed(board, '', 'arrowleft', 'arrowup', 'arrowright', 'arrowup')).toBe('(1, 2)')
  expect(['3;5', ' (3,5)', '(3, 9)', ''].map(board.read)).toEqual([
    '(3, 5)',
    '(3, 5)',
    undefined,
    undefined,
  ])
})

test('a finger paints a rectangle of free squares, and rubs out from a painted one', () => {
  const board = paintingBoard({ spots, first: [3, 1], isFree: ([x]) => x >= 3, figure })
  const painted = dragged(board, '', [2, 0], [4, 1])
  expect(board.read(painted)).toBe('D1 D2 E1 E2')
  expect(board.read(dragged(board, painted, [4, 0], [4, 3]))).toBe('D1 D2')
  expect(board.read(dragged(board, '', [0, 0]))).toBeUndefined()
  expect(['e2, d1', 'D1 Z9'].map(board.read)).toEqual(['D1 E2', undefined])
})

test('the first arrow shows the cursor, and the space paints under it or rubs out', () => {
  const board = paintingBoard({ spots, first: [3, 1], isFree: () => true, figure })
  expect(board.figure('')).toEqual([[], undefined])
  const painted = pressed(board, '', 'arrowup', ' ', 'arrowdown', ' ')
  expect(board.read(painted)).toBe('D2 D3')
  expect(board.read(pressed(board, painted, ' '))).toBe('D2')
})

test('a trail grows straight towards a finger, and going back rubs it out', () => {
  const board = trailBoard(spots, [0, 0], figure)
  const drawn = dragged(board, dragged(board, '', [2, 0]), [2, 2])
  expect(drawn).toBe('B1 C1 C2 C3')
  expect(dragged(board, drawn, [1, 0])).toBe('B1')
  expect(dragged(board, drawn, [1, 0], [1, 2])).toBe('B1 B2 B3')
  expect(pressed(board, drawn, 'arrowup', 'arrowright')).toBe('B1 C1 C2 D2')
  expect([pressed(board, '', 'arrowleft'), board.read('B1 D1')]).toEqual(['', undefined])
})

test('a protractor’s side follows the finger from either zero, and stops at the base line', () => {
  const [x, y] = CENTRE
  const sizes = [0, 180].flatMap((fixed) =>
    [
      [x + 50, y - 51],
      [x - 50, y + 20],
    ].map((to) => protractorBoard(fixed).drag('', to, to)),
  )
  expect(sizes).toEqual(['45°', '180°', '135°', '0°'])
  expect(pressed(protractorBoard(180), '', 'arrowleft', 'arrowright', 'arrowright')).toBe('10°')
})
