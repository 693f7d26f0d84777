import { createRandom } from '@fliperama/game-loop'
import { expect, test } from 'vitest'
import { loadSkills, questionOf, questionsOf } from '../library.ts'
import { SKILLS } from '../skills/index.ts'
import { arranged, IN_TURN, optionsOf } from './options.ts'

await loadSkills(SKILLS.map(({ id }) => id))

test.each([
  ['fractions', '2c:7-8-1', ['A', 'B', 'C', 'D']],
  ['comparing-rationals', '1a:6-2-6', ['<', '=', '>']],
  ['primes', '2a:0', ['primo', 'composto']],
])('%s %s always reads %j', (skill, item, expected) => {
  const { answer } = questionOf({ skill, item })
  for (let seed = 0; seed < 10; seed += 1)
    expect(optionsOf({ skill, item }, 4, createRandom(seed))).toEqual({
      options: expected,
      right: [expected.indexOf(answer)],
    })
})

function drawn(skill, level, length) {
  const random = createRandom(1)
  return Array.from({ length }, () => questionOf({ skill, item: level.draw(random) }))
}

/** The points above chance of a pupil who always presses the best place. */
function gainOfOnePlace(questions) {
  const random = createRandom(2)
  const gains = [0, 0, 0, 0]
  for (const { answer, mistakes } of questions.filter(({ input }) => input === 'choice')) {
    const shown = arranged([answer, ...mistakes.slice(0, 3).map(({ value }) => value)], random)
    for (const [place, option] of shown.entries())
      gains[place] += Number(option === answer) - 1 / shown.length
  }
  return (100 * Math.max(...gains)) / questions.length
}

test('no level whose options keep an order is won by always pressing one place', () => {
  const gains = SKILLS.flatMap(({ id }) =>
    questionsOf(id).levels.flatMap((level, index) =>
      drawn(id, level, 12).some(({ answer }) => IN_TURN.includes(answer))
        ? { id, level: index + 1, points: gainOfOnePlace(drawn(id, level, 400)) }
        : [],
    ),
  )
  expect(gains.length).toBeGreaterThan(20)
  expect(gains.filter(({ points }) => points > 10)).toEqual([])
})
