import { expect, test } from 'vitest'
import { oneTo } from '../writing.ts'
import { factOf, namesOf, pairOf, rowsOf } from './facts.ts'
import { factsInside, strategyFor, workingOf } from './strategy.ts'

const EVERY = rowsOf({ tables: oneTo(12).join(), kinds: 'produto,fator,divisao' }).flat()

test('there are 144 facts of three kinds, in 78 pairs, and a stored answer names each', () => {
  expect(EVERY).toHaveLength(432)
  expect([...new Set(EVERY.map(pairOf))].sort((one, other) => one - other)).toEqual(
    oneTo(78).map((pair) => pair - 1),
  )
  for (const question of EVERY) expect(factOf(namesOf(question))).toEqual(question)
})

test.each(['7x13', '0x3', '7', 'x', '2.5x2'])('the item "%s" is no fact', (item) => {
  expect(factOf({ skill: 'multiplication', item })).toBeUndefined()
})

const SIGNS = {
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
  '+': (a, b) => a + b,
  '−': (a, b) => a - b,
}

test('every line of every hint is true, and it ends on the product, with the dots to match', () => {
  for (const { table, other } of EVERY) {
    const strategy = strategyFor({ table, other })
    const lines = workingOf(strategy).map((line) => line.split(' '))
    for (const [a, sign, b, , result] of lines)
      expect(SIGNS[sign](Number(a), Number(b))).toBe(Number(result))
    expect(Number(lines.at(-1)[4])).toBe(table * other)
    expect(strategy.parts.reduce((sum, part) => sum + part)).toBe(strategy.rows)
    expect([strategy.rows, strategy.columns]).toEqual(
      strategy.swapped ? [other, table] : [table, other],
    )
    for (const easier of factsInside(strategy))
      expect(pairOf(easier)).not.toBe(pairOf({ table, other }))
  }
})

test.each([
  [2, 7, 'double', false, ['7 + 7 = 14']],
  [7, 8, 'fiveAndMore', false, ['5 × 8 = 40', '2 × 8 = 16', '40 + 16 = 56']],
  [6, 9, 'tenLessOne', true, ['10 × 6 = 60', '60 − 6 = 54']],
  [5, 7, 'halfOfTen', false, ['10 × 7 = 70', '70 ÷ 2 = 35']],
])('%i × %i is taught by %s', (table, other, name, swapped, working) => {
  const strategy = strategyFor({ table, other })
  expect([strategy.name, strategy.swapped, workingOf(strategy)]).toEqual([name, swapped, working])
})
