import type { Skill } from '../skill.ts'
import { skillById } from '../skills/index.ts'

export const needsOf = ({ needs }: Skill): Skill[] => needs.flatMap((id) => skillById(id) ?? [])

const found = new WeakMap<Skill, ReadonlyMap<Skill, number>>()

/** All that a skill builds on, the nearest first, with how many steps back each lies. */
export function allNeedsOf(skill: Skill): ReadonlyMap<Skill, number> {
  const known = found.get(skill)
  if (known) return known
  const steps = new Map([[skill, 0]])
  for (const [reached, back] of steps)
    for (const need of needsOf(reached)) if (!steps.has(need)) steps.set(need, back + 1)
  steps.delete(skill)
  found.set(skill, steps)
  return steps
}
