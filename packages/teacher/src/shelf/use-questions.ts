import { loadSkills, type Questions, questionsOf, type Skill } from '@fliperama/curriculum'
import { Refusal } from '@fliperama/game-loop'
import { useQuery } from '@tanstack/react-query'
import { LOADED_ONCE } from '../queries.ts'
import { text } from './text.ts'

async function loadQuestions(skills: Skill[]): Promise<Questions[]> {
  await loadSkills(skills.map(({ id }) => id)).catch(() => {
    throw new Refusal(text.notLoaded)
  })
  return skills.map(({ id }) => questionsOf(id) as Questions)
}

/** Downloads these skills' questions, and gives them in the same order. */
export const useQuestions = (skills: Skill[]): { data?: Questions[]; error: Error | null } =>
  useQuery({
    ...LOADED_ONCE,
    queryKey: ['questions', ...skills.map(({ id }) => id)],
    queryFn: () => loadQuestions(skills),
  })
