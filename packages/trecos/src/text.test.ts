import { expect, test } from 'vitest'
import { text } from './text.ts'

test('decimals have a comma, and zero has no sign', () => {
  expect([0.256, -0.25, -0.001].map((value) => text.decimal(value))).toEqual([
    '0,26',
    '-0,25',
    '0,00',
  ])
})
