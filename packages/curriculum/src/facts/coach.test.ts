import { createRandom } from '@fliperama/game-loop'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { oneTo } from '../writing.ts'
import { gateQuestion, newFactCoach, recordAnswer, stationQuestion } from './coach.ts'
import { cardOf, namesOf, pairOf, TABLES } from './facts.ts'
import { MODELS } from './learner.bot.ts'
import { blankOf, isKnown } from './memory.ts'
import { simulateTerm, summarise, USUAL } from './school-term.bot.ts'

const KINDS = ['produto', 'fator', 'divisao']

const easierFactor = ({ table, other }) =>
  TABLES.tables.find((factor) => factor === table || factor === other)

/** One race of three gates and three typed answers in turn. */
function quiz({
  settings = {},
  memory = blankOf(TABLES),
  day = 0,
  seed = 1,
  count = 30,
  ticks = 120,
  isRight = () => true,
}) {
  const random = createRandom(seed)
  let coach = newFactCoach({ ...USUAL, ...settings }, memory, day)
  for (let index = 0; index < count; index++) {
    const typed = index % 6 >= 3
    const question = typed ? stationQuestion(coach, random) : gateQuestion(coach, random).question
    const right = isRight(index, question)
    coach = recordAnswer(coach, question, {
      ...namesOf(question),
      given: '1',
      right,
      firstTry: true,
      typed,
      ticks,
    })
  }
  return coach
}

test('only the chosen tables and kinds are asked, whatever the answers and whatever was played before', () => {
  const choices = fc.record({
    tables: fc.subarray(oneTo(12), { minLength: 1 }),
    kinds: fc.subarray([...KINDS], { minLength: 1 }),
    adaptive: fc.boolean(),
  })
  const { memory } = quiz({ count: 60, isRight: (index) => index % 4 > 0 })
  fc.assert(
    fc.property(
      choices,
      fc.nat(),
      fc.array(fc.boolean(), { minLength: 30 }),
      ({ tables, kinds, adaptive }, seed, rights) => {
        const settings = { tables: tables.join(), kinds: kinds.join(), adaptive }
        const { asked } = quiz({
          settings,
          seed,
          memory,
          day: 9,
          isRight: (index) => rights[index],
        })
        asked.forEach((question, index) => {
          expect(tables).toContain(question.table)
          expect(kinds).toContain(question.kind)
          expect(question.other).toBeLessThanOrEqual(Math.max(10, ...tables))
          if (index > 0) expect(question).not.toEqual(asked[index - 1])
        })
      },
    ),
    { seed: 2026, numRuns: 60 },
  )
})

test.each([6, 7, 8, 9, 10, 11])(
  'a miss at question %i comes back four to seven questions later',
  (missed) => {
    for (const seed of oneTo(5)) {
      const { asked } = quiz({ seed, isRight: (index) => index !== missed })
      const later =
        asked
          .slice(missed + 1)
          .map(pairOf)
          .indexOf(pairOf(asked[missed])) + 1
      expect([4, 5, 6, 7]).toContain(later)
    }
  },
)

test('a pupil who misses everything stays in the easiest table', () => {
  const { asked } = quiz({ count: 60, isRight: () => false })
  expect(new Set(asked.map(easierFactor))).toEqual(new Set([1]))
})

test('a pupil who knows it all meets the tables in teaching order, and is at the hard ones by the fourth race', () => {
  const tables = quiz({ count: 120 }).asked.map(easierFactor)
  expect([...new Set(tables)].slice(0, 4)).toEqual([1, 2, 5, 10])
  expect(tables).toEqual(expect.arrayContaining([6, 7, 8, 9]))
})

test('with all the tables, a pupil who knows them has earned a car colour by the third race', () => {
  for (const seed of oneTo(10)) expect(quiz({ seed, count: 90 }).memory.mastered).toContain(1)
})

test('a pupil who is always right but slow to type is past the first tables in the second race', () => {
  expect(quiz({ ticks: 330, count: 60 }).asked.map(easierFactor)).toEqual(
    expect.arrayContaining([5, 10]),
  )
})

test('in the hard tables, a pupil who knows only their plain facts and learns nothing still gets most right', () => {
  const isRight = (_index, question) => [1, 2, 5, 10].includes(easierFactor(question))
  const { asked } = quiz({ settings: { tables: '6,7,8,9' }, count: 120, isRight })
  const typed = asked.filter((_, index) => index >= 30 && index % 6 >= 3)
  expect(typed.filter((question) => isRight(0, question)).length / typed.length).toBeGreaterThan(
    0.6,
  )
  expect(asked.slice(30).filter((question) => isRight(0, question)).length / 90).toBeGreaterThan(
    0.7,
  )
})

test('one table that is already known is mastered in two races', () => {
  for (const seed of oneTo(10))
    expect(quiz({ settings: { tables: '7' }, seed, count: 60 }).memory.mastered).toEqual([7])
})

test('what has rested longest comes up again, in place of what was just reviewed', () => {
  const all = quiz({ count: 400 }).memory
  const fading = [3, 4, 5].map((other) => cardOf({ kind: 'produto', table: 7, other }))
  const cards = all.cards.map((card, index) =>
    isKnown(card) ? { ...card, fastDays: 2, movedOn: fading.includes(index) ? 0 : 100 } : card,
  )
  const typed = quiz({ memory: { ...all, cards }, day: 100, count: 12 }).asked.filter(
    (_, index) => index % 6 >= 3,
  )
  expect(typed.map(cardOf)).toEqual(expect.arrayContaining(fading))
})

test('with adaptive off, the seed alone decides, and nothing repeats while there are facts left', () => {
  const settings = { adaptive: false }
  const { asked, memory } = quiz({ settings })
  expect(quiz({ settings, memory, day: 3, isRight: () => false }).asked).toEqual(asked)
  expect(quiz({ settings, seed: 2 }).asked).not.toEqual(asked)
  expect(new Set(asked.map(cardOf)).size).toBe(30)
})

test.each(MODELS)(
  'a simulated beginner with %s gets eight or nine in ten right, and "known" on the map is true',
  (model) => {
    const summary = summarise([1, 2].map((seed) => simulateTerm('beginner', model, seed)))
    expect(summary.successWhileLearning).toBeGreaterThan(0.8)
    expect(summary.successWhileLearning).toBeLessThan(0.9)
    expect(summary.knownAfterRace).toBeGreaterThan(0.9)
    expect(summary.knownAfterDaysOff).toBeGreaterThan(0.9)
  },
)

test.each(['produto', 'divisao'])(
  'a guesser in %s masters nothing, and no fact is ever called known',
  (kinds) => {
    const summary = summarise(
      [1, 2].map((seed) => simulateTerm('guesser', 'no forgetting', seed, { chosen: { kinds } })),
    )
    expect(summary).toMatchObject({ timesCalledKnown: 0, tablesMastered: 0 })
  },
)
