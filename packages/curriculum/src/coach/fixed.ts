import { createRandom, type Start } from '@fliperama/game-loop'
import { type Choice, skillsOf } from '../training/settings.ts'
import { type Plan, sortedBy, timesAsked } from './plan.ts'

/** A timed turn has no set length, and is about this long. */
const USUAL_TURN = 9

/** The skills take turns, and their levels rise as the match goes on. No answer changes either. */
export function fixedPlan({ settings, seed }: Start<Choice>): Plan {
  const length = settings.questions || USUAL_TURN
  const skills = createRandom(seed).stream('skills').shuffle(skillsOf(settings)).slice(0, length)
  return {
    first: skills,
    wishes(_, answers) {
      const done = Math.min(answers.length, length - 1) / length
      return sortedBy(skills, (skill) => timesAsked(answers, skill)).map((skill) => ({
        skill,
        level: settings.level || 1 + Math.floor(done * skill.levels),
        byCards: !settings.level,
        mayYield: true,
      }))
    },
  }
}
