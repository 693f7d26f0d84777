import type { Answer, Start } from '@fliperama/game-loop'
import { FIRST_DOUBT, isEvidence } from '../memory/estimate.ts'
import type { Estimates } from '../memory/knowledge.ts'
import { allNeedsOf } from '../memory/needs.ts'
import { levelAt, likelyRating } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { type Choice, skillsOf } from '../training/settings.ts'
import { type Plan, sortedBy, timesAsked, type Wish } from './plan.ts'
import { leadsDown } from './scope.ts'
import { isWeak, probeUnder } from './search.ts'

/** A question that she may well miss says the most. */
const CHANCE = 0.4
/** The share of the match that may go to misses, and to what lies behind them. */
const FOLLOW_UPS = 0.4
/** How much a question tells of a skill that its own needs, or that needs it. */
const TOLD_OF_KIN = 0.25

/** Sondagem: a question for each skill that tells most of the others, and a few more after a miss. */
export function placementPlan({ settings }: Start<Choice>, atStart: Estimates): Plan {
  const chosen = skillsOf(settings)
  const areKin = (one: Skill, other: Skill): boolean =>
    allNeedsOf(one).has(other) || allNeedsOf(other).has(one)
  const kin = new Map(chosen.map((one) => [one, chosen.filter((other) => areKin(one, other))]))

  function followUp(estimates: Estimates, answers: readonly Answer[]): Wish | undefined {
    const met = chosen.filter((skill) => timesAsked(answers, skill) > 0)
    const spare = Math.max(FOLLOW_UPS * settings.questions, settings.questions - chosen.length)
    if (answers.length - met.length >= spare) return undefined
    const weak = leadsDown(settings) ? met.filter((skill) => isWeak(estimates, skill)) : []
    const probe = weak.map((skill) => probeUnder(estimates, skill)).find(Boolean)
    // One miss may be a slip, or only too high a level.
    const missed = met.find(
      (skill) =>
        timesAsked(answers, skill) === 1 &&
        answers.some((answer) => answer.skill === skill.id && !answer.right && isEvidence(answer)),
    )
    return probe ?? (missed && { skill: missed, level: 1, typed: true })
  }

  function wishes(estimates: Estimates, answers: readonly Answer[]): Wish[] {
    const met = new Set(answers.map(({ skill }) => skill))
    const worth = (skill: Skill): number => {
      const others = kin.get(skill) ?? []
      const asked = others.filter(({ id }) => met.has(id)).length
      const doubt = (estimates.get(skill.id)?.doubt ?? FIRST_DOUBT) / FIRST_DOUBT
      return (doubt * (1 + TOLD_OF_KIN * (others.length - asked))) / (1 + asked)
    }
    const byWorth = sortedBy(chosen, (skill) => -worth(skill))
    const turns = sortedBy(byWorth, (skill) => timesAsked(answers, skill)).map((skill) => ({
      skill,
      level: levelAt(likelyRating(estimates, skill), skill, CHANCE),
    }))
    const first = followUp(estimates, answers)
    return first ? [first, ...turns] : turns
  }

  const opening = wishes(atStart, []).slice(0, 1)
  return { first: opening.map(({ skill }) => skill), wishes }
}
