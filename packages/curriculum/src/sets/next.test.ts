import * as v from 'valibot'
import { expect, test } from 'vitest'
import memory from '../../fixtures/memory.v2.sets.json' with { type: 'json' }
import { createCoach } from '../coach/coach.ts'
import { gradeOf } from '../coach/grade.ts'
import { learning, memoryAfter } from '../memory/learning.ts'
import { likelyStandingOf } from '../memory/standing.ts'
import { trainingSettings } from '../training/settings.ts'
import { addSet, edited, forgetSets, itemOf, lengthFor } from './index.ts'
import { pair, pairsSet, SAMPLE } from './sets.bot.ts'

/** Plays matches one after another, with one memory. `isRight` is given the item, and its place in the match. */
function pupilOf(set, given = {}) {
  addSet(set)
  const settings = v.parse(trainingSettings({}, {}), { skills: set.id, questions: 10, ...given })
  const pupil = {
    packed: '',
    seed: 0,
    play(isRight = () => true) {
      const start = { settings, seed: pupil.seed++, memory: { day: 9, packed: pupil.packed } }
      const [coach, answers] = [createCoach(start), []]
      while (answers.length < settings.questions) {
        const { skill, item } = coach('panel', answers)
        answers.push({
          skill,
          item,
          given: '',
          right: isRight(item, answers.length),
          firstTry: true,
          typed: false,
        })
      }
      pupil.packed = learning.fold(pupil.packed, [{ day: 9, answers }])
      pupil.grade = gradeOf(start, answers)
      return answers.map(({ item }) => item)
    },
  }
  return pupil
}

test('matches go through a whole set before any question comes again', () => {
  const pupil = pupilOf(pairsSet(50))
  const asked = Array.from({ length: 6 }, () => pupil.play()).flat()
  expect(new Set(asked.slice(0, 50)).size).toBe(50)
  expect(pupil.grade).toBe(1)
})

test('an edit does not lose her place, and a retired question is not asked', () => {
  const set = pairsSet(40)
  const pupil = pupilOf(set)
  const first = pupil.play((_, place) => place < 9)
  const kept = set.questions.filter((question) => itemOf(question) !== first[9])
  addSet(edited(set, [pair('Nova', 'outra'), ...kept]))
  expect([...pupil.play(), ...pupil.play()].filter((item) => first.includes(item))).toEqual([])
})

test('a miss comes back in the match, once more in the next, and then rests', () => {
  const pupil = pupilOf(pairsSet(50))
  const first = pupil.play((_, place) => place !== 1)
  const missed = first[1]
  expect(first.lastIndexOf(missed)).toBe(5)
  const second = pupil.play()
  expect(second.filter((item) => first.includes(item))).toEqual([missed])
  expect(pupil.play()).not.toContain(missed)
})

test('a pupil who misses everything still meets new questions in half of each match', () => {
  const pupil = pupilOf(pairsSet(100))
  const seen = new Set()
  for (let match = 1; match <= 8; match++) {
    for (const item of pupil.play(() => false)) seen.add(item)
    expect(seen.size).toBeGreaterThanOrEqual(5 * match)
  }
  expect(pupil.grade).toBe(0)
})

test.each([1, 2, 3, 4])('a set of %i fills a match, each question in its turn', (count) => {
  const asked = pupilOf(pairsSet(count)).play((_, place) => place % 2 === 0)
  expect(new Set(asked.slice(0, count)).size).toBe(count)
  expect(asked.some((item, place) => item === asked[place + 1])).toBe(count === 1)
})

test('with the same questions for all, only the seed decides', () => {
  const [one, other] = [0, 1].map(() => pupilOf(pairsSet(30), { adaptive: false }))
  const asked = one.play()
  expect(other.play(() => false)).toEqual(asked)
  expect(new Set(asked).size).toBe(10)
})

test('the memory needs no set, stays small, and says nothing of mathematics', () => {
  const pupil = pupilOf(pairsSet(500), { questions: 60 })
  pupil.play(() => false)
  expect(pupil.packed.length).toBeLessThan(180)
  forgetSets()
  const { estimates } = memoryAfter({ day: 9, packed: pupil.packed }, [])
  expect([...estimates.keys()]).toEqual(['set-test000001'])
  expect(likelyStandingOf(estimates, 'counting')).toBe('new')

  const practices = Array.from({ length: 40 }, (_, week) => ({
    day: week,
    answers: Array.from({ length: 20 }, (_, place) => ({
      skill: `set-week${1000 + week}`,
      item: place === 0 ? '~.' : `${1000 + place}`,
      right: false,
      firstTry: true,
      typed: true,
    })),
  }))
  const year = learning.fold('', practices)
  expect(year.length).toBeLessThan(2000)
  expect(practices.reduce((packed, one) => learning.fold(packed, [one]), '')).toBe(year)
})

test('the sample of a memory with a set still owes its miss', () => {
  const pupil = Object.assign(pupilOf(SAMPLE), memory)
  expect(pupil.play()[1]).toBe(itemOf(SAMPLE.questions[1]))
})

test('its grade is the share that she got right, from the first match', () => {
  const pupil = pupilOf(pairsSet(20))
  pupil.play((_, place) => place < 8)
  expect(pupil.grade).toBe(0.8)
})

test.each([20, lengthFor(20)])('a match of %i asks all of 20, whatever she misses', (questions) => {
  const asked = pupilOf(pairsSet(20), { questions }).play(() => false)
  expect(new Set(asked).size).toBe(20)
})

test("a new activity has room for a miss's return", () => {
  const asked = pupilOf(pairsSet(20), { questions: lengthFor(20) }).play((_, place) => place > 0)
  expect(asked.lastIndexOf(asked[0])).toBe(4)
})
