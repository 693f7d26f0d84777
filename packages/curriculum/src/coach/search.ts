import { firstRating, LEVEL } from '../memory/estimate.ts'
import type { Estimates } from '../memory/knowledge.ts'
import { allNeedsOf, needsOf } from '../memory/needs.ts'
import { standingOf } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { sortedBy, type Wish } from './plan.ts'

// The search for what lies behind a difficulty. It goes down on a single miss, since a wrong turn
// costs only a question, and gathers the evidence for the teacher where the misses end.

const WEAK = { rating: 60, answers: 2 }
/** Much practice has not taken her past the first level. */
const STUCK = { rating: 150, answers: 8 }
/** Few get the second level right by luck, so one right answer there clears a skill. */
const FIRST_PROBE_LEVEL = 2
/** A missed skill is asked until it is a struggle, or has this rating or this many answers. */
const ENOUGH = { rating: 130, answers: 8 }
const LOOKS = 3

function isUnder(bar: typeof WEAK, estimates: Estimates, { id }: Skill): boolean {
  const { rating = 0, answers = 0 } = estimates.get(id) ?? {}
  return answers >= bar.answers && rating < bar.rating
}

export const isWeak = (estimates: Estimates, skill: Skill): boolean =>
  isUnder(WEAK, estimates, skill)

/** It was asked, and she has not cleared it. */
function isShaky(estimates: Estimates, skill: Skill): boolean {
  const estimate = estimates.get(skill.id)
  if (!estimate || estimate.mastered) return false
  return estimate.rating - Math.sqrt(estimate.doubt * LEVEL) <= firstRating(skill) / 2
}

const furthestFirst = (skills: Iterable<Skill>): Skill[] =>
  sortedBy([...skills], (skill) => allNeedsOf(skill).size)

/** The furthest back of the weak skills under this one, or else itself. */
export const rootOf = (estimates: Estimates, skill: Skill): Skill =>
  furthestFirst(allNeedsOf(skill).keys()).find((need) => isWeak(estimates, need)) ?? skill

/** The next question of the search under a skill. Nothing, if she is doing well or the search is over. */
export function probeUnder(estimates: Estimates, skill: Skill): Wish | undefined {
  const answersIn = ({ id }: Skill): number => estimates.get(id)?.answers ?? 0
  const ratingOf = (need: Skill): number => estimates.get(need.id)?.rating ?? firstRating(need)
  const probe = (need: Skill): Wish => ({
    skill: need,
    level: ratingOf(need) > LEVEL ? FIRST_PROBE_LEVEL : 1,
    typed: true,
  })
  const shaky = furthestFirst(allNeedsOf(skill).keys()).filter((need) => isShaky(estimates, need))
  const isHeldUp = isWeak(estimates, skill) || isUnder(STUCK, estimates, skill)
  if (!isHeldUp && shaky.every((need) => ratingOf(need) >= WEAK.rating)) return undefined

  const places = [...shaky, skill]
  // An answer that cleared a need may have been luck, so each is looked at again.
  const lookUnder = (some: Skill[], looks: number): Skill | undefined =>
    some.flatMap(needsOf).find((need) => answersIn(need) < looks)
  for (const place of places) {
    const isStruggle = standingOf(estimates, place.id) === 'struggling'
    const isOpen = ratingOf(place) < ENOUGH.rating && answersIn(place) < ENOUGH.answers
    const next = lookUnder([place], isStruggle ? LOOKS : 1)
    if (next || isStruggle) return next && probe(next)
    if (isOpen && place !== skill) return probe(place)
  }
  const next = lookUnder(places, LOOKS) ?? lookUnder(places.flatMap(needsOf), 1)
  return next && probe(next)
}
