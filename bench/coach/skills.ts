import { MODELS } from '../../packages/curriculum/src/coach/pupil.bot.ts'
import {
  guessing,
  placing,
  practising,
  searching,
  shareOf,
} from '../../packages/curriculum/src/coach/trials.bot.ts'
import { loadSkills, SKILLS } from '../../packages/curriculum/src/index.ts'

/** Tune on lower seeds, so that these figures stay a fair test. */
const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => 5000 + index)
const [PUPILS, MATCHES, SEARCHES] = [60, 12, 300]

const percent = (flags: boolean[]): string => `${(shareOf(flags) * 100).toFixed(1)}%`

await loadSkills(SKILLS.map(({ id }) => id))

console.log(`\nPractice: ${SKILLS.length} skills, ${PUPILS} pupils a row, ${MATCHES} matches each.`)
console.log('Targets: 80 to 90% right after the first match, and "mastered" true 90% of the time.')
console.table(
  MODELS.flatMap((model) =>
    (['her year', 'three skills'] as const).map((given) => {
      const pupils = practising(model, given, seeds(PUPILS), MATCHES)
      const rightIn = (third?: number): string =>
        percent(
          pupils
            .filter(({ strength }) => third === undefined || Math.floor(strength * 3) === third)
            .flatMap(({ right }) => right),
        )
      const mastered = pupils.flatMap((pupil) => pupil.mastered)
      return {
        model,
        given,
        right: rightIn(),
        'weakest third': rightIn(0),
        middle: rightIn(1),
        strongest: rightIn(2),
        '"mastered" true': `${percent(mastered)} of ${mastered.length}`,
      }
    }),
  ),
)
console.log(
  `Skills mastered by 40 guessers in 30 matches each: ${guessing(seeds(40), 30)} (target: 0).`,
)

console.log(
  `\nA gap two years back: ${SEARCHES} pupils a figure. Target: named in three matches for 80%.`,
)
console.table(
  MODELS.map((model) => {
    const run = (planted: boolean, placement = false) =>
      searching(model, seeds(SEARCHES), planted, placement)
    const planted = run(true)
    return {
      model,
      named: percent(planted.map(({ found }) => found)),
      'false gap': percent(planted.map(({ isFalse }) => isFalse)),
      'false gap, none planted': percent(run(false).map(({ isFalse }) => isFalse)),
      "named by her year's Sondagem": percent(run(true, true).map(({ found }) => found)),
    }
  }),
)

console.log(
  `\nSondagem: ${SEARCHES} pupils a row, and each skill of their year in one of three standings.`,
)
console.table(
  MODELS.map((model) => {
    const skills = placing(model, seeds(SEARCHES))
    const placed = (some: typeof skills) => percent(some.map(({ said, truth }) => said === truth))
    const [commonest = []] = ['struggling', 'learning', 'mastered']
      .map((standing) => skills.map(({ truth }) => truth === standing))
      .sort((one, other) => shareOf(other) - shareOf(one))
    const isOpposite = ({ said, truth }: (typeof skills)[number]): boolean =>
      [said, truth].sort().join() === 'mastered,struggling'
    return {
      model,
      asked: percent(skills.map(({ wasAsked }) => wasAsked)),
      'placed right': placed(skills),
      'of those not asked': placed(skills.filter(({ wasAsked }) => !wasAsked)),
      'the opposite': percent(skills.map(isOpposite)),
      'one standing for all': percent(commonest),
    }
  }),
)
