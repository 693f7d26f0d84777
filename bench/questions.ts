import { bestGuess, learnedGuess } from '../packages/curriculum/src/checks/guessing.bot.ts'
import {
  loadSkills,
  mark,
  optionsOf,
  type Question,
  questionOf,
  questionsOf,
  SKILLS,
} from '../packages/curriculum/src/index.ts'
import { optionSets } from '../packages/curriculum/src/options/balance.ts'
import { balanceOf } from '../packages/curriculum/src/options/options.ts'
import { hasOptions } from '../packages/curriculum/src/question.ts'
import { createRandom } from '../packages/game-loop/src/index.ts'

const QUESTIONS = 1000

await loadSkills(SKILLS.map(({ id }) => id))
const levels = SKILLS.flatMap(({ id }) =>
  (questionsOf(id)?.levels ?? []).map((level, index) => ({ skill: id, number: index + 1, level })),
)
type Measured = (typeof levels)[number]

/** Microseconds for each question. */
function time({ skill, level }: Measured, options: number): number {
  const random = createRandom(1)
  const start = performance.now()
  for (let done = 0; done < QUESTIONS; done++) {
    const asked = { skill, item: level.draw(random) }
    const question = questionOf(asked) as Question
    if (options) optionsOf(asked, options, random)
    mark(question, question.answer)
  }
  return ((performance.now() - start) * 1000) / QUESTIONS
}

function rehearsal({ skill, number }: Measured): number {
  const start = performance.now()
  balanceOf(skill, number, 3)
  return performance.now() - start
}

function guessing({ skill, number, level }: Measured, count: number) {
  const [random, balance] = [createRandom(3), balanceOf(skill, number, count)]
  const questions = Array.from(
    { length: QUESTIONS },
    () => questionOf({ skill, item: level.draw(random) }) as Question,
  ).filter(hasOptions)
  const sets = questions.map((question) => optionSets(question, balance, random))
  return { thumb: bestGuess(sets).points, learned: learnedGuess(sets) }
}

function row(values: number[], limit?: number) {
  const sorted = values
    .map((value, index) => ({ value, ...levels[index] }))
    .sort((one, other) => one.value - other.value)
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]]
  return {
    median: Number(median?.value.toFixed(1)),
    worst: Number(worst?.value.toFixed(1)),
    in: `${worst?.skill} ${worst?.number}`,
    ...(limit && {
      target: limit,
      'levels over it': values.filter((value) => value > limit).length,
    }),
  }
}

const rehearsals = levels.map(rehearsal)
const three = levels.map((level) => guessing(level, 3))
const four = levels.map((level) => guessing(level, 4))
const times = (options: number): number[] =>
  levels.map((level) => Math.min(time(level, options), time(level, options)))
console.log(`\n${levels.length} levels, ${QUESTIONS} questions each`)
console.table({
  'Drawn and marked, µs': row(times(0), 100),
  'With three options, µs': row(times(3), 100),
  'With four options, µs': row(times(4), 100),
  "A level's rehearsal, once, ms": row(rehearsals),
  'Rules of thumb, three options, points over chance': row(
    three.map(({ thumb }) => thumb),
    10,
  ),
  'Rules of thumb, four options': row(
    four.map(({ thumb }) => thumb),
    10,
  ),
  'A rule trained on the key, three options': row(
    three.map(({ learned }) => learned),
    10,
  ),
  'A rule trained on the key, four options': row(
    four.map(({ learned }) => learned),
    10,
  ),
})
