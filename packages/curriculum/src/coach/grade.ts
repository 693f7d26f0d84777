import { type Answer, rightAtFirstTry, type Start } from '@fliperama/game-loop'
import { familyOf, kindOf } from '../facts/facts.ts'
import { shareKnown } from '../facts/map.ts'
import { memoryAfter } from '../memory/learning.ts'
import { shareOf } from '../memory/standing.ts'
import { isSetId } from '../sets/known.ts'
import { asksOnlyFacts, type Choice, skillsOf } from '../training/settings.ts'
import { isFixed } from './scope.ts'

/** A teacher's set has no easier questions to give, so its share right tells pupils apart. */
function shareRight(set: string, answers: readonly Answer[], due: number): number {
  const own = answers.filter(({ skill }) => skill === set)
  return rightAtFirstTry(own) / Math.max(1, own.length, Math.floor(due))
}

/**
 * From 0 to 1, for a school's portal. Adapting gives every pupil much the same share right, so its
 * grade is how much she knows of the chosen skills.
 */
export function gradeOf({ settings, memory }: Start<Choice>, answers: readonly Answer[]): number {
  if (isFixed(settings) || settings.placement)
    return rightAtFirstTry(answers) / (settings.questions || Math.max(1, answers.length))
  const known = memoryAfter(memory, answers)
  const ids = skillsOf(settings).map(({ id }) => id)
  if (asksOnlyFacts(settings))
    return shareKnown(known.tables, { ...settings, kinds: ids.map(kindOf).join() })
  const shares = ids.map((id) => {
    if (isSetId(id)) return shareRight(id, answers, settings.questions / ids.length)
    const kind = kindOf(id)
    if (!kind) return shareOf(known.estimates, id)
    return shareKnown(known[familyOf(kind).name], { ...settings, kinds: kind })
  })
  return shares.reduce((sum, share) => sum + share, 0) / shares.length
}
