import { expect, test, vi } from 'vitest'
import { loadSkills } from '../library.ts'
import { SKILLS } from '../skills/index.ts'
import { createCoach, prepare } from './coach.ts'
import { choiceOf } from './school.bot.ts'

const startOf = (chosen) => ({ settings: choiceOf(chosen), seed: 1 })

function missAll(coach, answers, count) {
  return Array.from({ length: count }, () => {
    const { skill, item } = coach('panel', answers)
    answers.push({ skill, item, given: '0', right: false, firstTry: true, typed: true })
    return skill
  })
}

test('with the connection cut a match asks what it has, and is led down once it is back', async () => {
  await loadSkills(['missing-factor'])
  const loads = SKILLS.map((skill) =>
    vi.spyOn(skill, 'load').mockRejectedValue(new Error('offline')),
  )
  await expect(prepare(startOf({ year: 1 }))).rejects.toThrow('offline')
  await expect(prepare(startOf({ year: 4, adaptive: false }))).rejects.toThrow('offline')
  await prepare(startOf({ year: 4 }))
  expect(missAll(createCoach(startOf({ year: 4 })), [], 3)).toEqual(Array(3).fill('missing-factor'))

  const [coach, answers] = [createCoach(startOf({ skills: 'missing-factor' })), []]
  expect(new Set(missAll(coach, answers, 6))).toEqual(new Set(['missing-factor']))
  for (const load of loads) load.mockReset()
  coach(undefined, answers)
  const fetched = SKILLS.filter((_, index) => loads[index].mock.calls.length > 0).map(
    ({ id }) => id,
  )
  expect(fetched).toEqual(['multiplication'])
  await loadSkills(fetched)
  expect(missAll(coach, answers, 1)).toEqual(['multiplication'])
})
