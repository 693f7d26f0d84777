import type { Asked } from '@fliperama/game-loop'
import type { Question } from './question.ts'
import { knownSets } from './sets/known.ts'
import type { Questions } from './skill.ts'
import { skillById } from './skills/index.ts'

// Each skill's questions are a download of their own. Once loaded, they are at hand without waiting.

const loaded = new Map<string, Questions>()

/** An id that this release lacks is passed over. A set that was not added is refused. */
export async function loadSkills(ids: Iterable<string>): Promise<void> {
  await Promise.all(
    [...new Set(ids)].map(async (id) => {
      const skill = skillById(id)
      if (skill && !questionsOf(id)) loaded.set(id, (await skill.load()).questions)
    }),
  )
}

/** These two give nothing until the skill is loaded. */
export const questionsOf = (id: string): Questions | undefined =>
  loaded.get(id) ?? knownSets.get(id)?.questions

export const questionOf = ({ skill, item }: Asked): Question | undefined =>
  questionsOf(skill)?.question(item)
