import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bnccCodes } from '../bncc.ts'
import { loadSkills, questionOf } from '../library.ts'
import { levelOf } from '../skill.ts'
import { SKILLS, skillById, skillsOfYear } from './index.ts'

const codes = bnccCodes()

test('every code that questions can practise has a skill of its own year', () => {
  const wanted = codes.filter(({ byQuestions }) => byQuestions)
  const isPractised = ({ code, year }) =>
    SKILLS.some(({ bncc, years: [from, to] }) => bncc.includes(code) && from <= year && year <= to)
  expect([codes.length, wanted.length]).toEqual([160, 148])
  expect(wanted.filter((code) => !isPractised(code))).toEqual([])
})

test.each([1, 2, 3, 4, 5, 6])('year %i has at least 16 skills on its own codes', (year) => {
  const own = skillsOfYear(year).filter(({ bncc }) =>
    bncc.some((code) => code.startsWith(`EF0${year}`)),
  )
  expect(own.length).toBeGreaterThanOrEqual(16)
})

test('a skill has an id and a title of its own, and only codes that exist', () => {
  expect(new Set(SKILLS.map(({ id }) => id)).size).toBe(SKILLS.length)
  expect(new Set(SKILLS.map(({ title }) => title)).size).toBe(SKILLS.length)
  const isCode = (one) => codes.some(({ code, byQuestions }) => code === one && byQuestions)
  const isSound = ({ id, bncc }) => /^[a-z0-9-]+$/.test(id) && bncc.length > 0 && bncc.every(isCode)
  expect(SKILLS.filter((skill) => !isSound(skill))).toEqual([])
})

test('what a skill needs exists, is no later, and leads down to the first year with no circle', () => {
  function faultsOf({ id, needs, years }, path = []) {
    if (path.includes(id)) return [`${[...path, id].join(' needs ')}`]
    if (needs.length === 0) return years[0] === 1 ? [] : [`${id} needs nothing`]
    return needs.flatMap((need) => {
      const earlier = skillById(need)
      return earlier?.years[0] <= years[0]
        ? faultsOf(earlier, [...path, id])
        : `${id} cannot need ${need}`
    })
  }
  expect([...new Set(SKILLS.flatMap((skill) => faultsOf(skill)))]).toEqual([])
})

test('every level has frozen items, and each still has its answer', async () => {
  const lines = readFileSync(new URL('../../fixtures/items.jsonl', import.meta.url), 'utf8')
  const frozen = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  await loadSkills(frozen.map(([skill]) => skill))
  expect(
    frozen.filter(([skill, item, answer]) => questionOf({ skill, item })?.answer !== answer),
  ).toEqual([])
  const levels = new Set(
    frozen.map(([skill, item]) => `${skill} ${levelOf(skillById(skill), item)}`),
  )
  const total = SKILLS.reduce((sum, skill) => sum + skill.levels, 0)
  expect(levels.size, 'run pnpm curriculum').toBe(total)
})
