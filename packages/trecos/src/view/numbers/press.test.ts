import { createMatch } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { rules } from '../../rules/numbers/numbers.ts'
import { actionAt, nextToMark } from './press.ts'

const first = createMatch(rules, { game: 'trecos', mode: 'numeros', seed: 1, settings: {} }).state()
// When a bomb reaches the first, it will be under the second.
const trecos = [
  { x: 0.5, level: 4, vx: 0.15 },
  { x: 0.8, level: 0, vx: 0 },
  { x: 0.15, level: 0, vx: 0 },
].map((own, id) => ({ id, y: 0.5, vy: 0, woundedAt: null, ...own }))

test.each([
  ['on a treco marks it', null, { x: 0.5, y: 0.5 }, { type: 'mark', id: 0 }],
  ['on the water does nothing', null, { x: 0.5, y: 0.1 }, undefined],
  [
    'on the water, after a mark, is a bomb',
    0,
    { x: 0.5, y: 0.1 },
    { type: 'bomb', x: 0.5, y: 0.1 },
  ],
  ['on another treco moves the mark', 0, { x: 0.15, y: 0.5 }, { type: 'mark', id: 2 }],
  [
    'on another that covers the aim is a bomb',
    0,
    { x: 0.8, y: 0.5 },
    { type: 'bomb', x: 0.8, y: 0.5 },
  ],
])('a press %s', (_what, marked, spot, action) => {
  expect(actionAt(spot, { ...first, trecos, marked })).toEqual(action)
})

test('the keyboard goes through the trecos from left to right, and round again', () => {
  expect([null, 2, 0, 1].map((marked) => nextToMark({ ...first, trecos, marked }).id)).toEqual([
    2, 0, 1, 2,
  ])
})
