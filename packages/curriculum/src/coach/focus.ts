import type { Random } from '@fliperama/game-loop'
import { isFading } from '../memory/estimate.ts'
import type { Estimates } from '../memory/knowledge.ts'
import { allNeedsOf } from '../memory/needs.ts'
import { likelyStandingOf, standingOf } from '../memory/standing.ts'
import type { Skill } from '../skill.ts'
import { type Choice, skillsOf } from '../training/settings.ts'
import { sortedBy } from './plan.ts'
import { onwardFrom, reachOf } from './scope.ts'

// The few skills that one match works on.

const MOST_CHOSEN = 8
const OF_A_YEAR = { next: 3, inAll: 4 }
/** After this many answers, a skill that she has already worked on today gives way to others. */
const TIRING_ANSWERS = 24

export function isResting(estimates: Estimates, { id }: Skill, day: number): boolean {
  const estimate = estimates.get(id)
  return estimate?.mastered === true && !isFading(estimate, day)
}

/** Those not mastered, in teaching order, but with any that can wait at the end. */
function openAmong(skills: Skill[], estimates: Estimates, day: number): Skill[] {
  const open = skills.filter(({ id }) => standingOf(estimates, id) !== 'mastered')
  const needed = open.filter(({ id }) => likelyStandingOf(estimates, id) !== 'mastered')
  return sortedBy(open, (skill) => {
    const { answers = 0, day: lastDay } = estimates.get(skill.id) ?? {}
    if (answers === 0 && !needed.includes(skill)) return 2
    if (answers >= TIRING_ANSWERS && lastDay === day) return 3
    return Number(needed.some((other) => allNeedsOf(skill).has(other)))
  })
}

function focusOfYear(choice: Choice, estimates: Estimates, day: number): Skill[] {
  const lastDayOf = ({ id }: Skill): number => estimates.get(id)?.day ?? 0
  const ofYear = skillsOf(choice)
  const isCarriedOver = ({ years }: Skill): boolean => years[0] < choice.year
  const own = openAmong(
    ofYear.filter((skill) => !isCarriedOver(skill)),
    estimates,
    day,
  )
  const carried = openAmong(ofYear.filter(isCarriedOver), estimates, day)
  const mastered = [...reachOf(choice)].filter(({ id }) => standingOf(estimates, id) === 'mastered')
  const oldest = sortedBy(mastered, lastDayOf)
  const fading = oldest.filter((skill) => !isResting(estimates, skill, day))
  const wanted = new Set([
    ...own.slice(0, OF_A_YEAR.next),
    ...carried,
    ...own,
    ...openAmong(onwardFrom(choice), estimates, day),
    ...oldest,
  ])
  return [...new Set([...[...wanted].slice(0, OF_A_YEAR.inAll), ...fading.slice(0, 1)])]
}

export function focusOf(
  choice: Choice,
  estimates: Estimates,
  day: number,
  random: Random,
): Skill[] {
  if (!choice.skills && choice.year) return focusOfYear(choice, estimates, day)
  const chosen = skillsOf(choice)
  // Of a long list, a match takes those that she has practised least, and then least lately.
  const byDay = sortedBy(random.shuffle(chosen), ({ id }) => estimates.get(id)?.day ?? 0)
  const taken = sortedBy(byDay, (skill) =>
    isResting(estimates, skill, day)
      ? TIRING_ANSWERS + 1
      : Math.min(TIRING_ANSWERS, estimates.get(skill.id)?.answers ?? 0),
  ).slice(0, Math.min(MOST_CHOSEN, choice.questions || MOST_CHOSEN))
  return chosen.filter((skill) => taken.includes(skill))
}
