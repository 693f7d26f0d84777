import { expect, test } from 'vitest'
import { bombColour, trecoAt } from './looks.ts'

const GREYS = [0xffffff, 0xbfbfbf, 0x7f7f7f, 0x3f3f3f, 0x000000]

test("a bomb has its level's colour in mid-level, and changes by small steps between", () => {
  expect([0, 0.5, 1.5, 2.5, 3.5, 4.5, 5].map((depth) => bombColour(GREYS, depth))).toEqual([
    GREYS[0],
    ...GREYS,
    GREYS[4],
  ])
  const blues = Array.from({ length: 300 }, (_, tick) => bombColour(GREYS, tick / 60) & 255)
  for (const [index, blue] of blues.slice(1).entries())
    expect([0, 3, 4]).toContain(blues[index] - blue)
})

test('a press picks the treco seen on top, or else one just beside it', () => {
  const deep = { id: 1, level: 3, x: 0.5, y: 0.5 }
  const shallow = { id: 0, level: 1, x: 0.54, y: 0.5 }
  const at = (x) => trecoAt({ x, y: 0.5 }, [shallow, deep], 0.1)
  expect([0.5, 0.46, 0.43, 0.4].map(at)).toEqual([shallow, deep, deep, undefined])
})
