import { isSetId } from '../sets/known.ts'
import type { Skill } from '../skill.ts'
import { skillById } from '../skills/index.ts'
import { chanceAt, FIRST_DOUBT, firstRating, LEVEL, sureRating } from './estimate.ts'
import type { Estimates } from './knowledge.ts'
import { allNeedsOf } from './needs.ts'

export type Standing = 'new' | 'struggling' | 'learning' | 'mastered'

/** Under this rating she types fewer than two in three of the first level right. */
const STRUGGLING = { rating: 20, answers: 3 }
/** How much another skill's answers say of this one. */
const KINSHIP = { implied: 1, related: 0.25, sameYear: 0.3, none: 0.6 }
const LIKELY_MASTERED_BELOW = 65
const SUITS = 0.75
const SHORT_OF_MASTERY = 0.9

export function standingOf(estimates: Estimates, id: string): Standing {
  const estimate = estimates.get(id)
  if (!estimate) return 'new'
  if (estimate.mastered) return 'mastered'
  const { answers, rating } = estimate
  return answers >= STRUGGLING.answers && rating < STRUGGLING.rating ? 'struggling' : 'learning'
}

/** How much of a skill she has shown, from 0 to 1. Only mastery gives 1. */
export function shareOf(estimates: Estimates, id: string): number {
  const [estimate, skill] = [estimates.get(id), skillById(id)]
  if (!estimate || !skill) return 0
  if (estimate.mastered) return 1
  // The first rating is only a guess, so it counts as answers bear it out.
  const shown = Math.min(1, estimate.answers / (2 * STRUGGLING.answers))
  const share = (shown * sureRating(estimate)) / (skill.levels * LEVEL)
  return Math.min(SHORT_OF_MASTERY, Math.max(0, share))
}

/** Doing well implies what a skill needs, and doing badly implies what is built on it. */
function kinshipOf(skill: Skill, other: Skill, doesWell: boolean): number {
  const [after, before] = [allNeedsOf(other).get(skill), allNeedsOf(skill).get(other)]
  const implied = doesWell ? after : before
  if (implied) return KINSHIP.implied
  const later = other.years[0] - skill.years[0]
  if (later === 0 || later > 0 === doesWell) return KINSHIP.sameYear
  const steps = after ?? before
  return steps ? KINSHIP.related / steps : 0
}

/** Her own rating, with the skills around it standing in for the answers that it lacks. A teacher's set has none around it. */
export function likelyRating(estimates: Estimates, skill: Skill): number {
  let [lead, evidence] = [0, KINSHIP.none]
  for (const [id, { rating, doubt }] of estimates) {
    const other = skillById(id)
    if (!other || other === skill || isSetId(id) || isSetId(skill.id)) continue
    const above = rating - firstRating(other)
    const kinship = kinshipOf(skill, other, above > 0)
    lead += kinship * above
    evidence += kinship * (1 - doubt / FIRST_DOUBT)
  }
  const { rating = firstRating(skill), doubt = FIRST_DOUBT } = estimates.get(skill.id) ?? {}
  return rating + (doubt / FIRST_DOUBT) * (lead / evidence)
}

/** The best guess from few answers or none, as after a Sondagem. It is `new` when nothing bears on the skill. */
export function likelyStandingOf(estimates: Estimates, id: string): Standing {
  const [skill, standing] = [skillById(id), standingOf(estimates, id)]
  if (!skill || standing === 'mastered' || standing === 'struggling') return standing
  const rating = likelyRating(estimates, skill)
  if (rating === firstRating(skill)) return standing
  if (rating >= skill.levels * LEVEL - LIKELY_MASTERED_BELOW) return 'mastered'
  return rating < STRUGGLING.rating ? 'struggling' : 'learning'
}

/** The hardest level that she gets right this often, or else the first. */
export function levelAt(rating: number, { levels }: Skill, chance: number): number {
  let level = levels
  while (level > 1 && chanceAt(rating, level) < chance) level -= 1
  return level
}

/** The level to practise now, from 1. */
export function levelFor(estimates: Estimates, id: string): number {
  const skill = skillById(id)
  return skill ? levelAt(likelyRating(estimates, skill), skill, SUITS) : 1
}

/** The earlier skill behind a difficulty: one that she struggles with, though not with what it needs. */
export function gapBehind(estimates: Estimates, id: string): Skill | undefined {
  const skill = skillById(id)
  if (!skill || standingOf(estimates, id) === 'mastered') return undefined
  const hard = [...allNeedsOf(skill).keys()].filter(
    (need) => standingOf(estimates, need.id) === 'struggling',
  )
  const ratingOf = (need: Skill): number => estimates.get(need.id)?.rating ?? 0
  return hard
    .filter((need) => !hard.some((other) => allNeedsOf(need).has(other)))
    .sort((one, other) => ratingOf(one) - ratingOf(other))[0]
}
