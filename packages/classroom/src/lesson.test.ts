import { expect, test } from 'vitest'
import { minutesForTurns, relayOf } from './lesson.ts'

const PUPILS = [
  { id: 'c', name: 'Caio', roll: 3 },
  { id: 'a', name: 'Zeca', roll: 1 },
  { id: 'b', name: 'Bia', roll: 2 },
]
const LESSON = { id: 'today', absent: [], rounds: 1 }
const answers = [
  ['s', 'i', '1', 'rf', 1],
  ['s', 'i', '2', 'f', 1],
]
const turn = (pupilId, more) => ({
  lessonId: 'today',
  pupilId,
  score: 0,
  answers: JSON.stringify(answers),
  ...more,
})

function relay(lesson, ...turns) {
  const { queue, right, goal } = relayOf({ ...LESSON, ...lesson }, PUPILS, turns)
  return [queue.map(({ id }) => id).join(''), right, goal]
}

test('pupils are called in roll order, the absent are skipped, and the goal follows who is there', () => {
  expect(relay({})).toEqual(['abc', 0, 12])
  expect(relay({ absent: ['b'] }, turn('a'))).toEqual(['c', 1, 8])
})

test('a lesson of longer questions has its own goal for each turn', () => {
  expect(relay({ goalPerTurn: 1.5 }, turn('a'))).toEqual(['bc', 1, 5])
})

test('an unfinished turn is still its pupil’s, and another lesson’s is nobody’s', () => {
  expect(relay({}, turn('a', { score: null }), turn('b', { lessonId: 'yesterday' }))).toEqual([
    'abc',
    1,
    12,
  ])
})

test('a latecomer plays next, and then the second round goes on', () => {
  expect(relay({ rounds: 2 }, turn('a'), turn('c'), turn('a'))).toEqual(['bbc', 3, 24])
})

test('32 pupils fit in 35 minutes', () => {
  expect(minutesForTurns(32)).toBe(35)
})
