import { asksOnlyFacts, type Choice, skillsOf } from '@fliperama/curriculum'
import { loadQuestions } from '../shelf/use-questions.ts'

/** The right answers to expect of one turn: few where every question takes thought, and more where all are quick. */
const PER_TURN = { slow: 1, quick: 3 }

/** Nothing for the times tables, which have the lesson's usual goal. */
export async function goalPerTurnOf(choice?: Choice): Promise<number | undefined> {
  if (!choice || asksOnlyFacts(choice)) return undefined
  const levels = (await loadQuestions(skillsOf(choice))).flatMap(({ levels: all }) =>
    all.filter((_, index) => !choice.level || index + 1 === choice.level),
  )
  const quickShare = levels.filter(({ quick }) => quick).length / levels.length
  return Math.floor(PER_TURN.slow + quickShare * (PER_TURN.quick - PER_TURN.slow))
}
