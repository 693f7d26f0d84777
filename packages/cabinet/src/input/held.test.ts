import { expect, test } from 'vitest'
import { createHeld } from './held.ts'

test('a tap that ends before the next tick counts for one tick', () => {
  const held = createHeld()
  held.press('KeyA', 'left')
  held.release('KeyA')
  expect([...held.take()]).toEqual(['left'])
  expect([...held.take()]).toEqual([])
})

test('a key repeat adds no tap after the release', () => {
  const held = createHeld()
  held.press('KeyA', 'left')
  held.take()
  held.press('KeyA', 'left')
  held.release('KeyA')
  expect([...held.take()]).toEqual([])
})

test('a control stays held until its last source lets go', () => {
  const held = createHeld()
  held.press('KeyA', 'left')
  held.press(7, 'left')
  held.take()
  held.release('KeyA')
  expect([...held.take()]).toEqual(['left'])
  held.release(7)
  expect([...held.take()]).toEqual([])
})
