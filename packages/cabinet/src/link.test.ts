import { settingsSchema } from '@fliperama/game-loop'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import {
  readMode,
  readSeed,
  readSettings,
  readView,
  withMode,
  withSettings,
  withView,
} from './link.ts'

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
  expect(readMode(game, null).id).toBe('classico')
  expect(readMode(game, 'treino').id).toBe('treino')
  expect(() => readMode(game, 'x')).toThrow(/“mode”.*classico, treino/)
})

test('the view is the first unless the link names another that exists', () => {
  const viewed = { views: [{ id: 'a' }, { id: 'b' }] }
  expect(readView(viewed, query(''))).toBe('a')
  expect(readView(viewed, query(withView('seed=1', 'b')))).toBe('b')
  expect(withView('view=b&seed=1')).toBe('seed=1')
  expect(() => readView(viewed, query('view=x'))).toThrow(/“view”.*a, b/)
  expect(readView(game, query('view=x'))).toBeUndefined()
})

test('the way out of a bad link keeps its mode and its view, unless the view is at fault', () => {
  const leaves = (defaultsQuery) => expect.objectContaining({ defaultsQuery })
  const link = query('mode=m&seed=x&view=b')
  expect(() => readSeed(link)).toThrow(leaves('mode=m&view=b'))
  expect(() => readView({ views: [{ id: 'a' }] }, link)).toThrow(leaves('mode=m'))
})

test("settings go through the mode's schema, and other parameters are ignored", () => {
  const rules = {
    settings: v.object({ pace: v.optional(v.picklist(['a', 'b'], 'Use a ou b.'), 'a') }),
  }
  expect(readSettings(rules, query('fbclid=1'))).toEqual({ pace: 'a' })
  expect(readSettings(rules, query('pace=b'))).toEqual({ pace: 'b' })
  expect(() => readSettings(rules, query('pace=c'))).toThrow(/“pace”.*Use a ou b\./)
})

test('a rewritten link holds only what differs from the defaults, and keeps what is no setting', () => {
  const number = { kind: 'number', min: 0, max: 9, step: 0.5, initial: 1 }
  const rules = { settings: settingsSchema({ a: number, b: number, c: number }) }
  const link = 'a=5&seed=7&mode=x'
  expect(withSettings(link, rules, { c: '2,5', b: 3, a: 1 })).toBe('seed=7&mode=x&b=3&c=2.5')
  expect(withMode(link, rules, 'y')).toBe('seed=7&mode=y')
  expect(withMode(link, rules)).toBe('seed=7')
})
