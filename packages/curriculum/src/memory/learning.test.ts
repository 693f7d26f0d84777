import fc from 'fast-check'
import { expect, test } from 'vitest'
import fixture from '../../fixtures/memory.v2.json' with { type: 'json' }
import { reachOf } from '../coach/scope.ts'
import { namesOf, rowsOf } from '../facts/facts.ts'
import { cellOf, factMapOf, masteredTables } from '../facts/map.ts'
import { SKILLS } from '../skills/index.ts'
import { oneTo } from '../writing.ts'
import { isFading } from './estimate.ts'
import { keyOf, writeFormat2 } from './format-2.ts'
import { estimatesOf, knowledgeAfter, NOTHING } from './knowledge.ts'
import { learning, memoryAfter } from './learning.ts'
import { levelFor, shareOf, standingOf } from './standing.ts'

const unpack = (packed) => memoryAfter({ day: 0, packed }, [])
const FACTS = ['produto,fator,divisao', 'soma,subtracao']
  .flatMap((kinds) => rowsOf({ tables: oneTo(12).join(), kinds }).flat())
  .map(namesOf)
const answerTo = (asked, how) => ({
  ...asked,
  given: '1',
  right: true,
  firstTry: true,
  typed: true,
  ticks: 99,
  ...how,
})
const HARD = { skill: 'multiplication', item: '7x8' }
const after = (count, how, asked = HARD) =>
  estimatesOf([{ day: 0, answers: Array(count).fill(answerTo(asked, how)) }])

test('a right choice says less than a typed answer, but enough of them master a skill', () => {
  const needed = (typed) =>
    oneTo(30).find((count) => standingOf(after(count, { typed }), HARD.skill) === 'mastered')
  expect(needed(false)).toBeGreaterThan(needed(true))
  expect(levelFor(after(9), HARD.skill)).toBe(3)
  expect(shareOf(after(9), HARD.skill)).toBe(1)
})

test.each([
  ['second tries', { firstTry: false }, HARD, 'new'],
  ['gates left unanswered', { typed: false, right: false, given: undefined }, HARD, 'new'],
  ['"Não sei"', { right: false, given: undefined }, { ...HARD, item: '2x7' }, 'struggling'],
  ["a game's own skill", { typed: false }, { skill: 'aiming', item: 'far' }, 'mastered'],
])('30 answers: %s', (_what, how, asked, standing) => {
  expect(standingOf(after(30, how, asked), asked.skill)).toBe(standing)
})

test.each([
  ['multiplication', '1x7', 1],
  ['multiplication', '2x7', 2],
  ['multiplication', '3x7', 3],
  ['multiples', '2a:1', 3],
  ['parity', 'pares', 2],
])('500 right answers to %s %s master nothing, and lead to level %i', (skill, item, level) => {
  const estimates = after(500, {}, { skill, item })
  expect([standingOf(estimates, skill), levelFor(estimates, skill)]).toEqual(['learning', level])
})

test('a skill fades after a rest, which each right review lengthens and a miss shortens', () => {
  let [estimates, day] = [after(9), 0]
  const rests = [true, true, true, true, true, false, true].map((right) => {
    const rest = oneTo(99).find((days) => isFading(estimates.get(HARD.skill), day + days))
    day += rest
    estimates = estimatesOf([{ day, answers: [answerTo(HARD, { right })] }], estimates)
    return rest
  })
  expect(rests).toEqual([3, 7, 14, 30, 60, 60, 30])
})

test('sums have a map of their own, on which 7 + 8 is 8 + 7', () => {
  const items = ['1+2', '3+4', '7+8']
  const known = memoryAfter(
    undefined,
    items.map((item) => answerTo({ skill: 'addition', item })),
  )
  const { sign, cells } = factMapOf(known, 'addition')
  expect([sign, cells.length, cells[6][7], cells[7][6]]).toEqual(['+', 10, 'known', 'known'])
  for (const skill of ['subtraction', 'multiplication'])
    expect(new Set(factMapOf(known, skill).cells.flat())).toEqual(new Set(['new']))
  expect(cellOf({ skill: 'subtraction', item: '7+8' })).toEqual({ sign: '+', row: 7, column: 8 })
  expect(factMapOf(known, 'fractions')).toBeUndefined()
})

test('packing loses nothing, so folding in two goes gives what one go does', () => {
  const asked = fc.oneof(
    fc.constantFrom(...FACTS),
    fc.record({
      skill: fc.constantFrom('aiming', ...SKILLS.map(({ id }) => id)),
      item: fc.constantFrom('1a:1', '3b:1'),
    }),
  )
  const how = fc.record({ right: fc.boolean(), typed: fc.boolean(), ticks: fc.nat(500) })
  const answers = fc.array(
    fc.tuple(asked, how).map((pair) => answerTo(...pair)),
    { size: 'medium' },
  )
  const practices = fc.array(fc.record({ day: fc.nat(999_999), answers }))
  fc.assert(
    fc.property(practices, practices, (first, second) => {
      const packed = learning.fold('', first)
      expect(unpack(packed)).toEqual(knowledgeAfter(NOTHING, first))
      expect(learning.fold(packed, second)).toBe(learning.fold('', [...first, ...second]))
    }),
    { seed: 2026, numRuns: 25 },
  )
})

test("every fact, and all that a year's Treino can reach, fit a portal's 4,096 letters after a year", () => {
  for (const year of oneTo(6)) {
    const skills = [...reachOf({ year, skills: '', adaptive: true })]
    const all = [...FACTS, ...skills.map(({ id }) => ({ skill: id, item: '1a:1' }))]
    const lastDay = [HARD, { skill: 'addition', item: '7+8' }]
    const packed = learning.fold('', [
      ...[20_800, 20_801].map((day) => ({ day, answers: all.map((one) => answerTo(one)) })),
      { day: 21_165, answers: lastDay.map((one) => answerTo(one)) },
    ])
    expect(packed).toMatch(/^[\w.-]{1500,4000}$/)
  }
})

test('no two skills share a key', () => {
  expect(new Set(SKILLS.map(({ id }) => keyOf(id))).size).toBe(SKILLS.length)
})

test('the estimate of a skill from a newer release is kept as it is', () => {
  const estimates = new Map([['angles', after(9).get(HARD.skill)]])
  const packed = writeFormat2({ ...NOTHING, estimates })
  const answers = [answerTo({ skill: 'angles', item: '1a:1' }, { right: false })]
  expect(learning.fold(packed, [{ day: 5, answers }])).toBe(packed)
})

test('format 1 opens whole, and its cards give an estimate', () => {
  const known = unpack(fixture.format1)
  const { cards, recent, ...rest } = known.tables
  expect(rest).toEqual({ lastDay: 20_811, recalls: Array(6).fill(true), mastered: [2] })
  expect([recent.length, recent[3]]).toEqual([12, { table: 2, other: 10, right: true }])
  expect(cards.filter(Boolean)).toHaveLength(10)
  expect(cards.slice(0, 3)).toEqual([
    null,
    { box: 5, fastDays: 2, movedOn: 20_810, fastOn: 20_811 },
    { box: 5, fastDays: 1, movedOn: 20_810, fastOn: 20_810 },
  ])
  expect(factMapOf(known, 'multiplication').cells[1]).not.toContain('new')
  expect([...known.estimates.keys()]).toEqual(['multiplication'])
  expect(levelFor(known.estimates, 'multiplication')).toBeGreaterThan(1)
  expect(unpack(learning.fold(fixture.format1, []))).toEqual(known)
})

test('the sample of format 2 opens whole', () => {
  const known = unpack(fixture.packed)
  const standings = Object.keys(fixture.standings).map((id) => [
    id,
    standingOf(known.estimates, id),
  ])
  expect(Object.fromEntries(standings)).toEqual(fixture.standings)
  expect(known.estimates.get('fractions')).toEqual({
    rating: -126,
    doubt: 74,
    answers: 4,
    day: 20_820,
    reviews: 0,
    mastered: false,
  })
  expect(known.tables).toEqual(unpack(fixture.format1).tables)
  expect(masteredTables(known)).toEqual([2])
  expect(factMapOf(known, 'addition').cells[6][7]).toBe('known')
})

test.each([
  ' ',
  '1_0000___',
  '1_0000____9000000000',
  `1_0000____${'-'.repeat(235)}`,
  '2_0000____',
  '2',
  '3..0.....0....',
  '2..0.....0.....',
  '2.1.0.....0....',
  '2..0.d11....0....',
  '2..0....v0.0....',
  `2.${'A'.repeat(19_000)}.0.....0....`,
])('junk %# is no memory', (packed) => {
  expect(learning.isMemory('2..0.....0....')).toBe(true)
  expect(learning.isMemory(packed)).toBe(false)
})
