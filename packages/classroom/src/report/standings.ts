import {
  gapBehind,
  levelFor,
  likelyStandingOf,
  type Skill,
  type Standing,
  standingOf,
} from '@fliperama/curriculum'
import { type Focus, focusOf, type Games } from './subjects.ts'
import type { PupilTotals, Work } from './totals.ts'
import { ENOUGH } from './tries.ts'

/** Where one pupil stands in one skill that she has answered. */
export interface SkillStanding extends Work {
  skill: string
  /** `few` claims nothing. */
  standing: 'struggling' | 'learning' | 'mastered' | 'few'
  /** A guess that also goes by the skills around it, for when the answers are few. */
  likely: Standing
  /** A teacher's set has no levels. */
  level?: number
  /** The earlier skill that is behind her difficulty. */
  gap?: Skill
  /** Absent for a skill that this release cannot practise. */
  focus?: Focus
}

export function standingIn(
  skill: string,
  { work: all, estimates }: PupilTotals,
  games: Games,
): SkillStanding | undefined {
  const work = all.get(skill)
  const misses = work?.latest.filter(({ right }) => !right) ?? []
  const [lastMiss, last] = [misses[misses.length - 1], work?.latest[work.latest.length - 1]]
  if (!work || !last) return undefined
  const estimated = standingOf(estimates, skill)
  const standing = estimated === 'new' || work.ever < ENOUGH.skill ? 'few' : estimated
  const likely = likelyStandingOf(estimates, skill)
  // The skills around it stand in for few answers, but never overrule many.
  const isStruggling =
    standing === 'few' ? lastMiss && likely === 'struggling' : standing === 'struggling'
  return {
    ...work,
    skill,
    standing,
    likely,
    level: work.items ? undefined : levelFor(estimates, skill),
    gap: isStruggling ? gapBehind(estimates, skill) : undefined,
    focus: focusOf((isStruggling && lastMiss) || last, games),
  }
}
