import { MODELS, PUPILS } from '../../packages/curriculum/src/facts/learner.bot.ts'
import {
  RACES,
  simulateTerm,
  summarise,
} from '../../packages/curriculum/src/facts/school-term.bot.ts'

const SEEDS = Array.from({ length: 25 }, (_, index) => 1000 + index)

const percent = (share: number): string =>
  Number.isNaN(share) ? '–' : `${(share * 100).toFixed(1)}%`
const count = (questions: number): string =>
  Number.isFinite(questions) ? String(questions) : 'never'

console.log(
  `\nThe tables: ${SEEDS.length} simulated pupils a row, ${RACES} default races each over ten weeks.`,
)
console.log('Targets: "known" is right 90% of the time, and a guesser masters nothing.')
console.log('In brackets: the same pupils under uniform random questions.')

for (const model of MODELS) {
  console.log(`\nModel: ${model}`)
  const rows = PUPILS.map((pupil) => {
    const run = (uniform: boolean) =>
      summarise(SEEDS.map((seed) => simulateTerm(pupil, model, seed, { uniform })))
    const [coached, uniform] = [run(false), run(true)]
    const both = (show: (summary: typeof coached) => string): string =>
      `${show(coached)} (${show(uniform)})`
    const row = {
      'right, races 2-3': both(({ successEarly }) => percent(successEarly)),
      'right, learning': both(({ successWhileLearning }) => percent(successWhileLearning)),
      'right, all': percent(coached.success),
      'to know 90%': both(({ medianQuestionsToKnow }) => count(medianQuestionsToKnow)),
      '"known" true': percent(coached.knownAfterRace),
      'after days off': percent(coached.knownAfterDaysOff),
      'map right': percent(coached.mapRight),
      'tables mastered': Number(coached.tablesMastered.toFixed(1)),
    }
    return [pupil, row]
  })
  console.table(Object.fromEntries(rows))
}
