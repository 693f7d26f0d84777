import type { Answer } from '@fliperama/game-loop'
import { factOf } from '../facts/facts.ts'
import { isGiveaway } from '../facts/levels.ts'
import { type Levels, levelOf } from '../skill.ts'

// An Elo rating that also knows how sure it is. Every field is a whole number, so that packing loses
// nothing, and the arithmetic is plain, so that every engine gives the same.

export interface Estimate {
  /** In hundredths of a level: at 200 she types four in five of level 2 right. */
  rating: number
  /** The rating's variance, in hundredths of a level squared. */
  doubt: number
  /** How many first tries it comes from, up to `MOST.answers`. */
  answers: number
  /** The day of the last. */
  day: number
  /** How many rests it has come back from with a right answer. */
  reviews: number
  mastered: boolean
}

export const LEVEL = 100
export const FIRST_DOUBT = 220
export const MOST = { rating: 1200, answers: 31, reviews: 4 }
export const LEAST_RATING = -200

/** A level is this many logits harder than the one before. */
const SLOPE = 1.3
const FOUR_IN_FIVE = 1.7
/** How often an answer is right by luck, and wrong by a slip, such as bad steering. */
const TYPED = { luck: 0.02, slip: 0.04 }
const CHOSEN = { luck: 0.38, slip: 0.05 }
/** Pupils learn and forget, so each answer and each day away adds doubt. */
const DRIFT = { answer: 4, day: 1 }
/** Caution is in standard deviations. The bars are in hundredths of a level under the last level. */
const MASTERY = { caution: 0.4, earnedBelow: 20, lostBelow: 35, answers: 5 }
const REST_DAYS = [3, 7, 14, 30, 60]
const GIVEAWAY_LEVEL = -1

export const firstRating = ({ levels }: Levels): number => (levels * LEVEL) / 2

/** Near the logistic curve. `Math.exp` differs between engines. */
function knowing(rating: number, level: number): number {
  const logit = SLOPE * (rating / LEVEL - level) + FOUR_IN_FIVE
  let odds = 1 + Math.abs(logit) / 32
  for (let times = 0; times < 5; times += 1) odds *= odds
  return (logit < 0 ? 1 : odds) / (1 + odds)
}

/** Of typing a right answer. */
export const chanceAt = (rating: number, level: number): number =>
  TYPED.luck + (1 - TYPED.luck - TYPED.slip) * knowing(rating, level)

/** A rating that she very likely has at least. */
export const sureRating = ({ rating, doubt }: Estimate): number =>
  rating - MASTERY.caution * Math.sqrt(doubt * LEVEL)

/** Days count in either direction, so that what a wrong clock dated still comes back. */
export const isFading = (estimate: Estimate, day: number): boolean =>
  Math.abs(day - estimate.day) >= (REST_DAYS[estimate.reviews] ?? 0)

/** A second try has seen the answer, and options that went by unanswered say nothing. */
export const isEvidence = ({ firstTry, typed, given, right }: Answer): boolean =>
  firstTry && (typed || right || given !== undefined)

function hardnessOf(skill: Levels, answer: Answer): number {
  const fact = factOf(answer)
  return fact && isGiveaway(fact) ? GIVEAWAY_LEVEL : levelOf(skill, answer.item)
}

export function estimateAfter(
  earlier: Estimate | undefined,
  skill: Levels,
  answer: Answer,
  day: number,
): Estimate {
  const before = earlier ?? {
    rating: firstRating(skill),
    doubt: FIRST_DOUBT,
    answers: 0,
    day,
    reviews: 0,
    mastered: false,
  }
  const { luck, slip } = answer.typed ? TYPED : CHOSEN
  const level = hardnessOf(skill, answer)
  const known = knowing(before.rating, level)
  const chance = luck + (1 - luck - slip) * known
  const steepness = SLOPE * (1 - luck - slip) * known * (1 - known)
  const weight = steepness / (chance * (1 - chance))
  const drift = DRIFT.answer + DRIFT.day * Math.abs(day - before.day)
  const variance = 1 / (LEVEL / Math.min(FIRST_DOUBT, before.doubt + drift) + weight * steepness)
  const moved = before.rating + LEVEL * variance * weight * (Number(answer.right) - chance)
  // Easy answers, however many, say nothing of what lies beyond the next level.
  const ceiling = Math.max(before.rating, (level + 1) * LEVEL)
  const top = skill.levels * LEVEL
  const reviews = before.reviews + (answer.right ? Number(isFading(before, day)) : -1)
  const after = {
    rating: Math.round(Math.min(ceiling, Math.max(LEAST_RATING, moved))) | 0,
    doubt: Math.round(variance * LEVEL),
    answers: Math.min(MOST.answers, before.answers + 1),
    day,
    reviews: Math.min(MOST.reviews, Math.max(0, reviews)),
    mastered: false,
  }
  // It is harder to earn than to keep, so one slip does not take it away.
  after.mastered = before.mastered
    ? after.rating >= top - MASTERY.lostBelow
    : after.answers >= MASTERY.answers && sureRating(after) >= top - MASTERY.earnedBelow
  return after
}
