import { expect, test } from 'vitest'
import { withKey } from './entry.ts'

test.each([
  ['decimal', '0.5', '0.5'],
  ['decimal', '3.500', '3.500'],
  ['money', '1.250,50', '1.250,50'],
  ['money', '1.250.000,5', '1.250.000,5'],
  ['whole', '1.250', '1.250'],
  ['time', '7h05', '7:05'],
  ['time', '19,30', '19:30'],
  ['whole', ' 1 250', '1250'],
  ['whole', '3,5', '3,5'],
  ['whole', '007', '007'],
  ['fraction', ' 1 1/2 ', '1 1/2'],
])('in a %s answer, the keys "%s" make "%s"', (input, keys, entry) => {
  expect([...keys].reduce((typed, key) => withKey(typed, key, input), '')).toBe(entry)
})
