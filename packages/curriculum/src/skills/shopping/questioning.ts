import type { Draft } from '../../draft.ts'

/** A question that a story allows, the calculation that answers it, and what that calculation does. */
export type Asking = readonly [question: string, calculation: string, meaning: string]

/** Half of writing a problem: she finds the question that a calculation answers. */
export function whichQuestion(story: string, all: Asking[], place: number): Draft {
  const [answer, calculation, meaning] = all[place] as Asking
  return {
    text: `${story} A conta ${calculation} responde a qual pergunta?`,
    input: 'choice',
    answer,
    mistakes: all.map(([question]) => [question, 'Escolheu uma pergunta que pede outra conta.']),
    explanation: [`A conta ${calculation} ${meaning}.`, `A pergunta é: “${answer}”`],
  }
}
