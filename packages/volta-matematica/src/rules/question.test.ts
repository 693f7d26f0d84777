import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { drawQuestion } from './question.ts'

const random = createRandom(1)
const questions = Array.from({ length: 144_000 }, () => drawQuestion(random))
const ascending = (numbers) => [...numbers].sort((one, other) => one - other)

function groupBy(items, keyOf) {
  const groups = new Map()
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), [])
    groups.get(keyOf(item)).push(item)
  }
  return groups
}

test('the first factor is 2 to 9 and the second 3 to 11, with all 72 facts equally likely', () => {
  const facts = groupBy(questions, ({ first, second }) => `${first}x${second}`)
  const expected = [2, 3, 4, 5, 6, 7, 8, 9].flatMap((a) =>
    [3, 4, 5, 6, 7, 8, 9, 10, 11].map((b) => `${a}x${b}`),
  )
  expect(new Set(facts.keys())).toEqual(new Set(expected))
  for (const { length } of facts.values()) expect(Math.abs(length - 2000)).toBeLessThan(200)
})

test('the options are four distinct positive numbers: the answer and three neighbouring facts', () => {
  const near = [-2, -1, 0, 1, 2]
  const isSound = ({ first, second, options }) =>
    new Set(options).size === 4 &&
    options.includes(first * second) &&
    options.every(
      (n) => n > 0 && near.some((a) => near.some((b) => (first + a) * (second + b) === n)),
    )
  expect(questions.filter((question) => !isSound(question))).toEqual([])
})

test('the answer is in each position a quarter of the time', () => {
  const positions = groupBy(questions, ({ first, second, options }) =>
    options.indexOf(first * second),
  )
  for (const { length } of positions.values())
    expect(length / questions.length).toBeCloseTo(0.25, 2)
})

// Any rule about size, parity, digits or factors picks one number from each set of four. None can
// do better than knowing, for every set, which of its numbers is most often the answer.
test('no rule that sees only the options beats 35%, not even the best possible one', () => {
  const sets = groupBy(questions, ({ options }) => ascending(options).join())
  let bestHits = 0
  for (const asked of sets.values()) {
    const byAnswer = groupBy(asked, ({ first, second }) => first * second)
    bestHits += Math.max(...[...byAnswer.values()].map(({ length }) => length))
  }
  expect(bestHits / questions.length).toBeLessThan(0.35)
})
