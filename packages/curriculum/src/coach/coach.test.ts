import { createRandom } from '@fliperama/game-loop'
import { beforeAll, expect, test } from 'vitest'
import { gateQuestion, newFactCoach, recordAnswer, stationQuestion } from '../facts/coach.ts'
import { kindOf, namesOf } from '../facts/facts.ts'
import { cellOf, factMapOf } from '../facts/map.ts'
import { loadSkills, questionOf } from '../library.ts'
import { mark } from '../marking.ts'
import { learning, memoryAfter } from '../memory/learning.ts'
import { allNeedsOf } from '../memory/needs.ts'
import { gapBehind, likelyStandingOf, standingOf } from '../memory/standing.ts'
import { levelOf } from '../skill.ts'
import { SKILLS, skillById, skillsOfYear } from '../skills/index.ts'
import { oneTo } from '../writing.ts'
import { createCoach, skillsToLoad } from './coach.ts'
import { gradeOf } from './grade.ts'
import { choiceOf, GATE, roomAt } from './school.bot.ts'
import { mayAsk } from './scope.ts'
import { guessing } from './trials.bot.ts'

beforeAll(() => loadSkills(SKILLS.map(({ id }) => id)), 60_000)

const atPanel = () => 'panel'
const levelIn = ({ skill, item }) => levelOf(skillById(skill), item)
const skillsIn = (asks) => new Set(asks.map(({ skill }) => skill))

function play(
  chosen,
  { isRight = () => true, room = atPanel, seed = 1, packed = '', day = 0, from = [] } = {},
) {
  const start = { settings: choiceOf(chosen), seed, memory: { day, packed } }
  const [coach, answers, asks] = [createCoach(start), [...from], []]
  while (answers.length < start.settings.questions) {
    const ask = coach(room(answers.length), answers)
    const { skill, item, options } = ask
    const [right, typed] = [isRight(ask, answers.length), options.length === 0]
    asks.push(ask)
    answers.push({ skill, item, given: '1', right, firstTry: true, typed, ticks: 100 })
  }
  const after = learning.fold(packed, [{ day, answers }])
  const { estimates } = memoryAfter(start.memory, answers)
  return { start, asks, answers, estimates, packed: after, grade: gradeOf(start, answers) }
}

const afterMatches = (count, chosen, how = {}) =>
  oneTo(count).reduce((last, seed) => play(chosen, { ...how, seed, packed: last.packed }), {})

test.each([{}, { kinds: 'produto,divisao', tables: '3,7,12' }, { adaptive: false }])(
  "a link of the tables, %j, asks what the race's first rules ask, also when it is resumed",
  (chosen) => {
    const how = { room: roomAt, isRight: (_, index) => index % 4 > 0, seed: 7, day: 3 }
    const { packed } = play(chosen)
    const { start, asks, answers } = play(chosen, { ...how, packed })
    const random = createRandom(7).stream('questions')
    let coach = newFactCoach(start.settings, memoryAfter(start.memory, []).tables, 3)
    for (const [index, ask] of asks.entries()) {
      const { question, options = [] } =
        roomAt(index) === GATE
          ? gateQuestion(coach, random)
          : { question: stationQuestion(coach, random) }
      const shown = { how: options.length > 0 ? 'quick' : 'panel', options: options.map(String) }
      expect(ask).toMatchObject({ ...namesOf(question), ...shown })
      coach = recordAnswer(coach, question, answers[index])
    }
    expect(play(chosen, { ...how, packed, from: answers.slice(0, 11) }).asks).toEqual(
      asks.slice(11),
    )
  },
)

test.each([{ tables: '7' }, { skills: 'addition,subtraction' }])(
  'the facts of %j fill a room of six with different options, one of them right',
  (chosen) => {
    for (const ask of play(chosen, { room: () => ({ ...GATE, options: 6 }) }).asks) {
      const marks = ask.options.map((option) => mark(questionOf(ask), option))
      expect(new Set(ask.options).size).toBe(6)
      expect(marks.flatMap((one, place) => (one === 'right' ? place : []))).toEqual(ask.right)
    }
  },
)

test('a first-year sum has no clock', () => {
  const { asks } = play({ skills: 'addition', level: 3 }, { room: () => GATE })
  expect(new Set(asks.map(({ how }) => how))).toEqual(new Set(['pick']))
})

test('the chosen skills take turns, no item is repeated, and the level follows her', () => {
  const chosen = { skills: 'fractions,comparing-stories', questions: 24 }
  const { asks } = play(chosen)
  expect(asks.slice(0, 8).every(({ skill }, at) => skill !== asks[at + 1].skill)).toBe(true)
  expect(new Set(asks.map(({ skill, item }) => skill + item)).size).toBe(24)
  expect(levelIn(asks.at(-1))).toBe(skillById(asks.at(-1).skill).levels)
  const held = afterMatches(2, chosen, { isRight: (ask) => levelIn(ask) === 1 }).answers
  expect(held.filter(({ right }) => right).length).toBeGreaterThanOrEqual(19)
})

test.each(oneTo(4))('a missed kind of question comes back with other numbers (seed %i)', (seed) => {
  const { asks } = play(
    { skills: 'fractions,comparing-stories' },
    { seed, isRight: (_, at) => at !== 6 },
  )
  const { skill, item } = asks[6]
  const again = asks
    .slice(7, 12)
    .filter((ask) => ask.skill === skill && ask.item.startsWith(item.slice(0, 2)))
  expect(again.length).toBeGreaterThan(0)
  expect(again.map((ask) => ask.item)).not.toContain(item)
})

test("a mastered skill leaves her year's matches, and comes back once it is fading", () => {
  const { packed } = afterMatches(2, { skills: 'fractions' })
  const isAskedOn = (day) => skillsIn(play({ year: 5 }, { packed, day }).asks).has('fractions')
  expect([isAskedOn(2), isAskedOn(3)]).toEqual([false, true])
})

test.each(['addition', 'subtraction'])(
  'a missed fact of %s comes back, and goes on the map',
  (skill) => {
    const { asks, start, answers } = play({ skills: skill }, { isRight: (_, at) => at !== 0 })
    const standingAfter = (count) => {
      const { row, column } = cellOf(asks[0])
      const known = memoryAfter(start.memory, answers.slice(0, count))
      return factMapOf(known, skill).cells[row - 1][column - 1]
    }
    expect([standingAfter(0), standingAfter(1)]).toEqual(['new', 'learning'])
    expect(asks.slice(4, 9).map(({ item }) => item)).toContain(asks[0].item)
  },
)

const lacking = (gap) => (ask) =>
  ask.skill !== gap && !allNeedsOf(skillById(ask.skill)).has(skillById(gap))

test('a pupil who keeps missing is led down to her gap, and it is named', () => {
  const chosen = { skills: 'division', questions: 15 }
  const { estimates } = afterMatches(3, chosen, { isRight: lacking('addition') })
  expect(gapBehind(estimates, 'division').id).toBe('addition')
  const alone = afterMatches(3, chosen, { isRight: lacking('division') }).estimates
  expect([standingOf(alone, 'division'), gapBehind(alone, 'division')]).toEqual([
    'struggling',
    undefined,
  ])
})

test.each([{ level: 2 }, { adaptive: false }])('with %j the seed alone decides', (fixed) => {
  const chosen = { skills: 'fractions,division,counting', ...fixed }
  const { asks, packed, grade } = play(chosen, { room: roomAt })
  const other = play(chosen, { room: roomAt, packed, isRight: (_, index) => index < 3 })
  expect(other.asks).toEqual(asks)
  expect([grade, other.grade]).toEqual([1, 3 / 15])
  expect(play(chosen, { room: roomAt, seed: 2 }).asks).not.toEqual(asks)
})

test('a year is a handful of skills, then the next, what is fading, and at last the year after', () => {
  const first = play({ year: 1 })
  expect(skillsToLoad(first.start)).toEqual([first.asks[0].skill])
  expect(skillsIn(first.asks).size).toBeLessThanOrEqual(5)
  const { packed, estimates } = afterMatches(4, { year: 1 })
  const isMastered = (id) => standingOf(estimates, id) === 'mastered'
  const reviewsOn = (day) =>
    play({ year: 1 }, { packed, day }).asks.filter(({ skill }) => isMastered(skill))
  expect(reviewsOn(30).length).toBeGreaterThan(reviewsOn(0).length)
  const all = skillsOfYear(1).map(({ id, levels }) => ({
    skill: id,
    item: kindOf(id) ? '7+9' : `${levels}a:1`,
  }))
  const answers = oneTo(20).flatMap(() =>
    all.map((asked) => ({ ...asked, right: true, firstTry: true, typed: true })),
  )
  const onward = play({ year: 1 }, { packed: learning.fold('', [{ day: 0, answers }]) })
  expect(new Set(onward.asks.map(({ skill }) => skillById(skill).years[0]))).toEqual(new Set([2]))
})

test('Sondagem places a pupil in every skill of her year, asked or not', () => {
  const standingsAfter = (isRight) => {
    const { estimates } = play({ year: 5, placement: true }, { isRight })
    return new Set(skillsOfYear(5).map(({ id }) => likelyStandingOf(estimates, id)))
  }
  expect(standingsAfter(() => true)).toEqual(new Set(['mastered']))
  expect(standingsAfter(() => false)).toEqual(new Set(['struggling']))
})

test('Sondagem finds the skill that she lacks, and spares those that do not rest on it', () => {
  const isRight = lacking('fractions')
  const { estimates } = play({ year: 5, placement: true }, { isRight })
  const standingsWhere = (knows) =>
    skillsOfYear(5)
      .filter(({ id }) => isRight({ skill: id }) === knows)
      .map(({ id }) => likelyStandingOf(estimates, id))
  expect(likelyStandingOf(estimates, 'fractions')).toBe('struggling')
  expect(standingsWhere(false)).not.toContain('mastered')
  expect(standingsWhere(true)).not.toContain('struggling')
})

test('a guesser masters nothing', () => {
  expect(guessing(oneTo(4), 10)).toBe(0)
})

test('where several options may be right, about half of the questions or more are hunts', () => {
  const room = () => ({
    options: 6,
    optionLetters: 11,
    textLetters: 80,
    pictures: true,
    several: true,
  })
  const { asks } = play({ skills: 'same-sum', questions: 40 }, { room })
  expect(asks.filter(({ right }) => right.length > 1).length).toBeGreaterThanOrEqual(16)
})

test('an adapting grade is what she knows: it starts low, and reaches 100', () => {
  const chosen = { skills: 'fractions,addition', questions: 30 }
  expect(play(chosen, { isRight: () => false }).grade).toBe(0)
  expect(play(chosen).grade).toBeLessThan(0.8)
  expect(afterMatches(14, chosen, { room: roomAt }).grade).toBe(1)
})

test.each([
  { year: 4 },
  { year: 6, placement: true },
  { skills: 'division,fractions', tables: '7' },
  { skills: 'multiplication', tables: '2', level: 3 },
  { year: 2, adaptive: false },
])('the server allows all that is asked with %j', (chosen) => {
  const { start, asks } = play({ ...chosen, questions: 40 }, { isRight: (_, at) => at % 3 === 0 })
  expect(asks.filter((ask) => !mayAsk(start.settings, ask))).toEqual([])
})

test.each([
  [{ tables: '7' }, 'multiplication', '8x7'],
  [{ tables: '7' }, 'multiplication', '7x11'],
  [{}, 'division', '7x8'],
  [{}, 'addition', '7+8'],
  [{ skills: 'multiplication' }, 'division', '7x8'],
  [{ skills: 'division', adaptive: false }, 'multiplication', '7x8'],
  [{ skills: 'multiplication', level: 1 }, 'multiplication', '7x8'],
  [{ skills: 'fractions', level: 2 }, 'fractions', '1a:1'],
  [{ year: 3 }, 'fractions', '1a:1'],
])('with %j it refuses %s %s', (chosen, skill, item) => {
  expect(mayAsk(choiceOf(chosen), { skill, item })).toBe(false)
})

test('a timed turn has no set length, and may leave out × 1', () => {
  const settings = {
    ...choiceOf({ skills: 'multiplication' }),
    questions: undefined,
    skipsOnes: true,
  }
  for (const seed of oneTo(20))
    expect(createCoach({ settings, seed })(GATE, []).item).not.toMatch(/x1$/)
  expect(mayAsk(settings, { skill: 'multiplication', item: '7x1' })).toBe(false)
})
