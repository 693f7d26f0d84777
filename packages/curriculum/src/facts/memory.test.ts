import { expect, test } from 'vitest'
import { oneTo } from '../writing.ts'
import { cardOf, namesOf, TABLES } from './facts.ts'
import { blankOf, isDue, learn, standingOfFact } from './memory.ts'

const BLANK = blankOf(TABLES)

const fact = (table, other, kind = 'produto') => ({ kind, table, other })
const FACT = fact(7, 8)
const [FAST, SLOW] = [240, 241]

const answerTo = (question, how = {}) => ({
  ...namesOf(question),
  given: '1',
  right: true,
  firstTry: true,
  typed: true,
  ticks: FAST,
  ...how,
})

/** Right answers to other facts, which clear the echo and earn trust. */
const others = (memory, day) =>
  oneTo(6).reduce((known, other) => learn(known, answerTo(fact(11, other)), day), memory)

/** Each step is [day, how it was answered], well apart from the one before. */
const after = (...steps) =>
  steps.reduce((memory, [day, how]) => learn(others(memory, day), answerTo(FACT, how), day), BLANK)

const MISS = { right: false }
const GATE = { typed: false }

test.each([
  ['never met', [], 'new'],
  ['recalled fast at first sight', [[0]], 'known'],
  ['recalled slowly once', [[0, { ticks: SLOW }]], 'learning'],
  ['recalled slowly on three days', [0, 1, 5].map((day) => [day, { ticks: SLOW }]), 'known'],
  ['fast many times in one day', [[0], [0], [0], [0]], 'known'],
  ['fast on two days', [[0], [1]], 'fluent'],
  ['fast once, and once across a pause', [[0], [1, { ticks: undefined }]], 'known'],
  ['fast once, and once at a gate', [[0], [1, GATE]], 'known'],
  ['chosen right at many gates on many days', oneTo(9).map((day) => [day, GATE]), 'learning'],
  ['right only at a second try', [[0, { firstTry: false }]], 'new'],
  ['missed, then recalled twice that day', [[0, MISS], [0], [0]], 'learning'],
  ['missed, then recalled three times', [[0, MISS], [0], [0], [0]], 'known'],
  [
    'missed, recalled, and recalled again the next day',
    [[0, MISS], [0], [1, { ticks: SLOW }]],
    'known',
  ],
  ['fluent, then missed', [[0], [1], [2, MISS]], 'learning'],
  ['fluent, then "Não sei"', [[0], [1], [2, { ...MISS, given: undefined }]], 'learning'],
  ['fluent, then a wrong gate', [[0], [1], [2, { ...MISS, ...GATE }]], 'learning'],
  ['fluent, a wrong gate and one recall', [[0], [1], [2, { ...MISS, ...GATE }], [2]], 'fluent'],
  [
    'fluent, then a gate left unanswered',
    [[0], [1], [2, { ...MISS, ...GATE, given: undefined }]],
    'fluent',
  ],
])('a fact %s', (_story, steps, standing) => {
  expect(standingOfFact(after(...steps), FACT)).toBe(standing)
})

test('7 × 8 and 8 × 7 share their evidence, and the kinds do not', () => {
  const memory = after([0])
  expect(standingOfFact(memory, fact(8, 7))).toBe('known')
  expect(standingOfFact(memory, fact(7, 8, 'divisao'))).toBe('new')
})

test.each([
  ['at a gate', answerTo(fact(8, 7), GATE), FACT],
  ['as a division', answerTo(fact(7, 8, 'divisao')), FACT],
  ["inside another fact's hint", answerTo(FACT, MISS), fact(5, 8)],
])(
  'a fact just seen %s does not count until five questions later, or the next day',
  (_where, seen, question) => {
    function standingAfter(between, day = 0) {
      const answers = [seen, ...oneTo(between).map((other) => answerTo(fact(12, other)))]
      const memory = answers.reduce((known, answer) => learn(known, answer, 0), others(BLANK, 0))
      return standingOfFact(learn(memory, answerTo(question), day), question)
    }
    expect([standingAfter(4), standingAfter(5), standingAfter(0, 1)]).toEqual([
      'learning',
      'known',
      'known',
    ])
  },
)

test('a right answer amid wrong ones may be luck, and makes nothing known', () => {
  const memory = oneTo(6).reduce(
    (known, other) => learn(known, answerTo(fact(11, other), MISS), 0),
    BLANK,
  )
  expect(standingOfFact(learn(memory, answerTo(FACT), 0), FACT)).toBe('learning')
})

test('each review on time lengthens the rest, and an early one does not', () => {
  const restOf = (memory) => {
    const card = memory.cards[cardOf(FACT)]
    return oneTo(99).find((days) => isDue(card, card.movedOn + days))
  }
  expect([after([0]), after([0], [1]), after([0], [3]), after([0], [3], [10])].map(restOf)).toEqual(
    [3, 3, 7, 14],
  )
})

test('a card stamped by a clock far in the future is due', () => {
  expect(isDue(after([30_000]).cards[cardOf(FACT)], 20_000)).toBe(true)
})

test('a table known whole is mastered for good', () => {
  const whole = oneTo(10).reduce(
    (known, other) => learn(known, answerTo(fact(other, 7)), 0),
    others(BLANK, 0),
  )
  expect(whole.mastered).toEqual([7])
  expect(learn(whole, answerTo(FACT, MISS), 1).mastered).toEqual([7])
})
