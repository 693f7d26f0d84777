import type { Asked } from '@fliperama/game-loop'
import { type Fact, type Kind, kindOf, namesOf, rowsOf } from '../facts/facts.ts'
import { levelOfFact } from '../facts/levels.ts'
import { allNeedsOf } from '../memory/needs.ts'
import { levelOf, type Skill } from '../skill.ts'
import { skillsOfYear } from '../skills/index.ts'
import { type Choice, skillsOf } from '../training/settings.ts'

// What a match's settings let the coach ask.

/** The seed alone decides, so every pupil gets the same questions. */
export const isFixed = ({ level, adaptive }: Choice): boolean => level > 0 || !adaptive

/** A link that names no skills and no year is about its tables and nothing else. */
export const leadsDown = (choice: Choice): boolean =>
  !isFixed(choice) && Boolean(choice.skills || choice.year)

/** Where a pupil who has mastered her year goes on to. */
export const onwardFrom = (choice: Choice): Skill[] =>
  leadsDown(choice) && !choice.skills && !choice.placement ? skillsOfYear(choice.year + 1) : []

export function reachOf(choice: Choice): Set<Skill> {
  const chosen = [...skillsOf(choice), ...onwardFrom(choice)]
  const needs = leadsDown(choice) ? chosen.flatMap((skill) => [...allNeedsOf(skill).keys()]) : []
  return new Set([...chosen, ...needs])
}

/** The chosen tables' facts of this level. At level 0, or if those tables have none, all of theirs. */
export function factsAt(choice: Choice, kind: Kind, level: number): Fact[] {
  const facts = rowsOf({ ...choice, kinds: kind }).flat()
  const ofLevel = facts.filter((fact) => levelOfFact(fact) === level)
  return ofLevel.length > 0 ? ofLevel : facts
}

/** Whether a coach could ask this under these settings. */
export function mayAsk(choice: Choice, asked: Asked): boolean {
  const skill = [...reachOf(choice)].find(({ id }) => id === asked.skill)
  const kind = kindOf(asked.skill)
  if (!skill) return false
  if (kind)
    return factsAt(choice, kind, choice.level).some((fact) => namesOf(fact).item === asked.item)
  return !choice.level || levelOf(skill, asked.item) === choice.level
}
