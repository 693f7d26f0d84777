import { parse } from 'valibot'
import { expect, test } from 'vitest'
import { rowsOf, solutionOf } from '../../rules/training/facts.ts'
import { KINDS, oneTo } from '../../rules/training/tuning.ts'
import { rules } from '../../rules/training.ts'
import { text } from '../../text.ts'
import { form } from './form.ts'
import { written } from './text.ts'

test('every question of every kind, with its answer written in, is an exact truth', () => {
  for (const question of rowsOf({ tables: oneTo(12).join(), kinds: KINDS.join() }).flat()) {
    const [, a, sign, b, result] = /^(\d+) ([×÷]) (\d+) = (\d+)$/.exec(
      written(question, solutionOf(question)),
    )
    expect(sign === '×' ? a * b : a / b).toBe(Number(result))
  }
})

test('a question is written as in the classic race', () => {
  expect(KINDS.map((kind) => written({ kind, table: 7, other: 8 }))).toEqual([
    text.question(7, 8, ''),
    '7 × ? = 56',
    '56 ÷ 7 = ?',
  ])
})

test('every preset is valid, and is told in one line', () => {
  const chosen = [
    ...form.presets.map(({ values }) => values),
    { tables: '7', gates: false, adaptive: false },
  ]
  expect(chosen.map((values) => form.summary(parse(rules.settings, values)))).toEqual([
    '30 contas · tabuadas do 1 ao 10',
    '30 contas · tabuadas do 1, 2, 5 e 10 · 12 s por portal',
    '30 contas · tabuadas do 6 ao 9',
    '30 contas · tabuadas do 1 ao 10 · divisão',
    '30 contas · tabuada do 7 · só nos postos · iguais para todos',
  ])
})
