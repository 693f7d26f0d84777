import { parse } from 'valibot'
import { expect, test } from 'vitest'
import { settingsSchema } from './settings.ts'

const schema = settingsSchema({
  count: { kind: 'number', min: 1, max: 10, step: 1, initial: 4 },
  size: { kind: 'number', min: 0, max: 0.2, step: 0.01, initial: 0.1 },
  on: { kind: 'flag', initial: false },
  pace: { kind: 'choice', options: ['lento', 'normal'], initial: 'normal' },
})

test('what is not given takes its default', () => {
  expect(parse(schema, {})).toEqual({ count: 4, size: 0.1, on: false, pace: 'normal' })
})

test.each([
  [{ count: 10, size: 0.15, on: true, pace: 'lento' }],
  [{ count: '10', size: '0.15', on: 'true', pace: 'lento' }],
  [{ count: ' 10 ', size: '0,15', on: 'TRUE', pace: 'Lento' }],
])('%j is read the same from a recording, a link and a form', (given) => {
  expect(parse(schema, given)).toEqual({ count: 10, size: 0.15, on: true, pace: 'lento' })
})

test.each([
  ...[0, 11, 1.5, '', '-1', '1e1', 'dez', null, Number.NaN].map((count) => [
    { count },
    'Use um número inteiro de 1 a 10.',
  ]),
  ...['0,21', '', '0,1,1'].map((size) => [{ size }, 'Use um número de 0 a 0,2.']),
  [{ on: 'sim' }, 'Valores aceitos: true, false.'],
  [{ pace: 'veloz' }, 'Valores aceitos: lento, normal.'],
])('%j is refused with what is allowed', (given, message) => {
  expect(() => parse(schema, given)).toThrow(message)
})

const tables = settingsSchema({ tables: { kind: 'set', options: ['2', '7', '10'], initial: '2' } })

test.each(['7,10', '10,7', ' 10; 7, 7,', '7 10'])('the set "%s" has one spelling', (given) => {
  expect(parse(tables, { tables: given })).toEqual({ tables: '7,10' })
})

test.each(['', ',', '7,13', '7.10', 7, ['7']])(
  'the set %j is refused with what is allowed',
  (given) => {
    expect(() => parse(tables, { tables: given })).toThrow(
      'Escolha pelo menos um destes: 2, 7, 10.',
    )
  },
)
