import { loadSkills, type Questions, questionsOf } from '../packages/curriculum/src/index.ts'
import { Refusal } from '../packages/game-loop/src/index.ts'

/** The questions of a skill that was named on the command line. */
export async function loadNamed(id: string): Promise<Questions> {
  await loadSkills([id])
  const questions = questionsOf(id)
  if (!questions)
    throw new Refusal(`A habilidade “${id}” não existe. Veja a lista com: pnpm -s skills`)
  return questions
}
