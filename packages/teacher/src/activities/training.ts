import { variantOf } from '@fliperama/cabinet'
import { games } from '@fliperama/catalog'
import { asksOnlyFacts, type Choice, skillsOf } from '@fliperama/curriculum'
import { trainingIn } from '@fliperama/hosts'
import * as v from 'valibot'
import type { Taken } from '../shelf/shelf.tsx'
import type { Plan } from './plan.ts'

// The part of a plan that is the same in every game's Treino.

export const TRAININGS = trainingIn(games)
export type Training = (typeof TRAININGS)[number]
export const FIRST_TRAINING = TRAININGS[0] as Training

export const choiceOf = ({ mode, settings }: Pick<Plan, 'mode' | 'settings'>): Choice | undefined =>
  mode.takesSkills && (settings as Choice)

/** Whether it was taken from the shelf. Otherwise it is about the times tables. */
export const isFromShelf = ({ skills, year }: Choice): boolean => Boolean(skills || year)

/** The highest level that all of its skills have. */
export const topLevelOf = (choice: Choice): number =>
  Math.min(...skillsOf(choice).map(({ levels }) => levels))

/** Other skills, with all that the teacher set and that still fits. A length that she left alone follows them. */
export function withTaken(plan: Plan, taken: Taken): Plan {
  const { rules, settings } = plan
  const own = Object.fromEntries(new URLSearchParams(variantOf(rules, settings)))
  const subject = { skills: '', year: 0, placement: false, kinds: undefined, level: 0, ...taken }
  const adaptive = taken.placement || own.adaptive
  const choice = v.parse(rules.settings, { ...own, ...subject, adaptive }) as Choice
  const level = taken.skills && Number(settings.level) <= topLevelOf(choice) ? settings.level : 0
  const tables = asksOnlyFacts(choice) ? choice.tables : undefined
  const next = v.parse(rules.settings, { ...choice, level, tables })
  return { ...plan, settings: next as Plan['settings'] }
}
