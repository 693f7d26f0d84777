import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { questionIn, withBlank } from './fields.ts'

const SAMPLE = new URL('../../../curriculum/fixtures/set.v1.json', import.meta.url)

test('a question of any kind is the same after a visit to its form', () => {
  const { questions } = JSON.parse(readFileSync(SAMPLE, 'utf8'))
  expect(questions.map(questionIn)).toEqual(questions)
})

test('only what the chosen kind shows is kept, without blank fields', () => {
  const fields = { text: ' Quanto? ', right: ['2', '', ' 3'], wrong: [' ', '4'], tolerance: '1' }
  const kinds = ['one', 'several', 'number', 'order']
  expect(kinds.map((kind) => questionIn({ ...fields, kind, explanation: ' ' }))).toEqual([
    { kind: 'one', text: 'Quanto?', right: ['2'], wrong: ['4'] },
    { kind: 'several', text: 'Quanto?', right: ['2', '3'], wrong: ['4'] },
    { kind: 'number', text: 'Quanto?', right: ['2', '3'], wrong: [], tolerance: '1' },
    { kind: 'order', text: 'Quanto?', right: ['2', '3'], wrong: [] },
  ])
})

test('a list of answers ends in a blank field until the question has eight', () => {
  expect([5, 6].map((others) => withBlank(['a', 'b'], others, 1))).toEqual([
    ['a', 'b', ''],
    ['a', 'b'],
  ])
})
