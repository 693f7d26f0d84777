import * as v from 'valibot'
import { expect, test } from 'vitest'
import { readMode, readSeed, readSettings } from './link.ts'

const query = (text) => new URLSearchParams(text)
const game = { modes: [{ id: 'classico' }, { id: 'treino' }] }

test.each([
  ['', undefined],
  ['seed=0', 0],
  ['seed=4294967295', 4294967295],
])('"%s" is the seed %s', (text, seed) => {
  expect(readSeed(query(text))).toBe(seed)
})

test.each(['', '-1', '4294967296', '1.5', '1e3', '0x10', 'abc'])(
  'seed=%s is refused by name',
  (seed) => {
    expect(() => readSeed(query(`seed=${seed}`))).toThrow(/“seed”.*de 0 a 4294967295/)
  },
)

test('the mode is the first unless the link names another that exists', () => {
  expect(readMode(game, query('')).id).toBe('classico')
  expect(readMode(game, query('mode=treino')).id).toBe('treino')
  expect(() => readMode(game, query('mode=x'))).toThrow(/“mode”.*classico, treino/)
})

test("settings go through the mode's schema, and other parameters are ignored", () => {
  const rules = {
    settings: v.object({ pace: v.optional(v.picklist(['a', 'b'], 'Use a ou b.'), 'a') }),
  }
  expect(readSettings(rules, query('fbclid=1'))).toEqual({ pace: 'a' })
  expect(readSettings(rules, query('pace=b'))).toEqual({ pace: 'b' })
  expect(() => readSettings(rules, query('pace=c'))).toThrow(/“pace”.*Use a ou b\./)
})
