import { loadSkills, questionOf } from '@fliperama/curriculum'
import { expect, test } from 'vitest'
import { explain } from '../index.ts'

await loadSkills(['symmetry', 'reading-clocks', 'naming-solids', 'multiplication'])

const missed = (skill, item, given) => explain({ game: '', skill, item, given }, new Map())

test('painted squares are drawn, and a spreadsheet has their text alternative', () => {
  const { given, answer, drawnGiven, drawnRight } = missed('symmetry', '3a:3-6-757', 'F1 F2')
  expect([drawnGiven.caption, drawnRight.caption]).toEqual([undefined, undefined])
  expect([given, answer]).toEqual([drawnGiven.figures[0].alt, drawnRight.figures[0].alt])
  expect(given).toContain('linha 1, coluna 6; linha 2, coluna 6.')
})

test('a board that reads a value says it too', () => {
  const { given, drawnGiven } = missed('reading-clocks', '2a:630', '6:50')
  expect(drawnGiven.caption).toBe('6:50')
  expect(given).toMatch(/^6:50 \[Relógio/)
})

test('a pictured option is its picture', () => {
  const { pictures, mistakes } = questionOf({ skill: 'naming-solids', item: '2b:0-1' })
  const [{ value }] = mistakes
  const { given, drawnGiven } = missed('naming-solids', '2b:0-1', value)
  expect([given, drawnGiven.figures[0].alt]).toEqual([pictures[value].alt, pictures[value].alt])
})

test.each([
  ['multiplication', '7x8', '54', '54'],
  ['symmetry', '3a:3-6-757', 'nada', 'nada'],
  ['symmetry', '3a:3-6-757', undefined, 'Não sei'],
])('%s %s: %s stays in words', (skill, item, given, words) => {
  expect(missed(skill, item, given)).toMatchObject({ given: words, drawnGiven: undefined })
})
