import { fromRow } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { games } from '../../catalog/src/index.ts'
import { memoryOf } from './memory.ts'

const game = 'volta-matematica'
const { modes } = games.find(({ id }) => id === game)
const { learning } = await modes.find(({ id }) => id === 'treino').loadRules()

const RIGHT = ['multiplication', '7x8', '56', 'rft', 100]
const WRONG = ['multiplication', '7x8', '54', 'ft', 100]
const record = (id, day, answers, more) => ({
  id,
  day,
  game,
  mode: 'treino',
  score: 1,
  answers,
  ...more,
})
const RECORDS = [record('a', 1, [WRONG]), record('b', 1, [RIGHT]), record('0', 3, [RIGHT, RIGHT])]
const fold = (records) =>
  learning.fold(
    '',
    records.map(({ day, answers }) => ({ day, answers: answers.map(fromRow) })),
  )

test('records are folded oldest first, in whatever order they come', () => {
  const reversed = [...RECORDS].reverse()
  expect(fold(reversed)).not.toBe(fold(RECORDS))
  expect(memoryOf(learning, game, reversed)).toBe(fold(RECORDS))
})

test('every mode counts, and other games do where the memory is shared', () => {
  const inAnotherMode = record('c', 4, [WRONG], { mode: 'classico' })
  const inAnotherGame = record('d', 5, [RIGHT], { game: 'trecos' })
  const all = [...RECORDS, inAnotherMode, inAnotherGame]
  expect(memoryOf(learning, game, all)).toBe(fold(all))
  expect(memoryOf({ ...learning, id: undefined }, game, all)).toBe(fold(all.slice(0, -1)))
})

test('a match counts once, as far as it went', () => {
  const cutShort = record('0', 3, [WRONG], { score: null })
  expect(memoryOf(learning, game, [...RECORDS, cutShort, ...RECORDS])).toBe(fold(RECORDS))
})

test('a running memory equals that of the whole history', () => {
  const running = RECORDS.reduce((earlier, one) => memoryOf(learning, game, [one], earlier), '')
  expect(running).toBe(fold(RECORDS))
})
