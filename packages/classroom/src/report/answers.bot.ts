import { questionOf, questionsOf } from '@fliperama/curriculum'
import { createRandom } from '@fliperama/game-loop'
import { games } from '../../../catalog/src/index.ts'

// Made-up results, for the tests of reports.

export const GAMES = new Map()
for (const { id, title, loadTeaching } of games)
  GAMES.set(id, { title, subject: (await loadTeaching()).subject, trains: true })

export const PUPILS = [
  { id: 'bia', name: 'Bia', roll: 2 },
  { id: 'ana', name: 'Ana', roll: 1 },
]

export const times = (count, answer) => Array(count).fill(answer)

export const match = (pupilId, answers, more) => ({
  id: 'r',
  day: 20_000,
  game: 'volta-matematica',
  pupilId,
  score: 100,
  answers: JSON.stringify(answers),
  ...more,
})

/** Typed answers in a loaded skill: right at the last level, or with the commonest mistake at the first. */
export function answersIn(skill, count, right, ticks = 120) {
  const { levels } = questionsOf(skill)
  const random = createRandom(count)
  return Array.from({ length: count }, () => {
    const item = levels[right ? levels.length - 1 : 0].draw(random)
    const { answer, mistakes } = questionOf({ skill, item })
    return [skill, item, right ? answer : mistakes[0].value, right ? 'rft' : 'ft', ticks]
  })
}
