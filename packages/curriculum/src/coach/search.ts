import type { Estimates } from '../memory/knowledge.ts'
import { allNeedsOf, needsOf } from '../memory/needs.ts'
import { levelFor, standingOf } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { sortedBy, type Wish } from './plan.ts'

// The search for what lies behind a difficulty. It goes down on less evidence than the teacher is
// told on, since a wrong turn costs only a question or two.

const WEAK = { rating: 20, answers: 2 }
/** The rating that clears a skill after so many answers. After more, any that is not weak does. */
const CLEARS = [Number.POSITIVE_INFINITY, 185, 130, 70]

export function isWeak(estimates: Estimates, { id }: Skill): boolean {
  const { rating = 0, answers = 0 } = estimates.get(id) ?? {}
  return answers >= WEAK.answers && rating < WEAK.rating
}

function isUnsettled(estimates: Estimates, skill: Skill): boolean {
  const { rating = 0, answers = 0 } = estimates.get(skill.id) ?? {}
  return !isWeak(estimates, skill) && rating < (CLEARS[answers] ?? WEAK.rating)
}

/** The furthest back of the weak skills under this one, or else itself. */
export function rootOf(estimates: Estimates, skill: Skill): Skill {
  const weak = [...allNeedsOf(skill).keys()].filter((need) => isWeak(estimates, need))
  const roots = weak.filter((need) => !weak.some((other) => allNeedsOf(need).has(other)))
  return sortedBy(roots, ({ id }) => estimates.get(id)?.rating ?? 0)[0] ?? skill
}

/** The next question of the search under a weak skill. Nothing, once the gap is found. */
export function probeUnder(estimates: Estimates, skill: Skill): Wish | undefined {
  const root = rootOf(estimates, skill)
  const unsettled = needsOf(root).filter((need) => isUnsettled(estimates, need))
  const [need] = sortedBy(unsettled, ({ id }) => -(estimates.get(id)?.answers ?? 0))
  if (need) return { skill: need, level: levelFor(estimates, need.id) }
  const isInDoubt =
    standingOf(estimates, root.id) !== 'struggling' && isUnconfirmed(estimates, root)
  return isInDoubt ? { skill: root, level: 1 } : undefined
}

const isUnconfirmed = (estimates: Estimates, { id }: Skill): boolean =>
  (estimates.get(id)?.answers ?? 0) <= CLEARS.length
