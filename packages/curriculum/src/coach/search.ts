import { firstRating, LEVEL } from '../memory/estimate.ts'
import type { Estimates } from '../memory/knowledge.ts'
import { allNeedsOf, needsOf } from '../memory/needs.ts'
import { standingOf } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { sortedBy, type Wish } from './plan.ts'

// The search for what lies behind a difficulty. It goes down on less evidence than the teacher is
// told on, since a wrong turn costs only a question or two.

const WEAK = { rating: 60, answers: 2 }
/** Few get the second level right by luck, so one right answer there clears a skill. */
const FIRST_PROBE_LEVEL = 2
const MOST_PROBES = 6

export function isWeak(estimates: Estimates, { id }: Skill): boolean {
  const { rating = 0, answers = 0 } = estimates.get(id) ?? {}
  return answers >= WEAK.answers && rating < WEAK.rating
}

/** Neither cleared nor known to be a struggle. */
function isOpen(estimates: Estimates, skill: Skill): boolean {
  const estimate = estimates.get(skill.id)
  if (!estimate) return true
  const isCleared = estimate.rating - Math.sqrt(estimate.doubt * LEVEL) > firstRating(skill) / 2
  const isStruggle = standingOf(estimates, skill.id) === 'struggling'
  return !isCleared && !isStruggle && estimate.answers < MOST_PROBES
}

/** The furthest back of the weak skills under this one, or else itself. */
export function rootOf(estimates: Estimates, skill: Skill): Skill {
  const weak = [...allNeedsOf(skill).keys()].filter((need) => isWeak(estimates, need))
  const roots = weak.filter((need) => !weak.some((other) => allNeedsOf(need).has(other)))
  return sortedBy(roots, ({ id }) => estimates.get(id)?.rating ?? 0)[0] ?? skill
}

/** The next question of the search under a skill. Nothing, if she is doing well or it has nowhere left to look. */
export function probeUnder(estimates: Estimates, skill: Skill): Wish | undefined {
  const ratingOf = (need: Skill): number => estimates.get(need.id)?.rating ?? firstRating(need)
  const suspects = [...allNeedsOf(skill).keys()].filter((need) => ratingOf(need) < WEAK.rating)
  const root = rootOf(estimates, skill)
  const needs = isWeak(estimates, root) ? sortedBy(needsOf(root), ratingOf) : []
  const find = (places: Skill[]) => places.find((place) => isOpen(estimates, place))
  // One answer may have been luck, and she may get by in a skill while lacking what it needs.
  const next =
    find([...needs, ...suspects]) ??
    needs.find(({ id }) => estimates.get(id)?.answers === 1) ??
    find([...needs, ...suspects].flatMap(needsOf))
  const level = next && ratingOf(next) > LEVEL ? FIRST_PROBE_LEVEL : 1
  return next && { skill: next, level, typed: true }
}
