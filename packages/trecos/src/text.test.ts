import { expect, test } from 'vitest'
import { text } from './text.ts'

test('decimals have a comma, and zero has no sign', () => {
  expect([0.256, -0.25, -0.001].map((value) => text.decimal(value))).toEqual([
    '0,26',
    '-0,25',
    '0,00',
  ])
})

test('a pool cleared at a loss is not called a victory', () => {
  expect(text.headline(6000, true, false)).toContain('Piscina limpa!')
  expect(text.headline(-15000, true, false)).toContain('Cuidado com os bons!')
})
