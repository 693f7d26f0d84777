import { fingerprintOf } from './editing.ts'
import { wordsByName } from './names.ts'
import type { SetQuestion } from './set.ts'
import { isNumber, spellingOf } from './typed.ts'

// Pairs, such as states and capitals, lend each other their answers as wrong options.

export const isPair = ({ kind, wrong }: SetQuestion): boolean =>
  kind === 'one' && wrong.length === 0

const promptOf = ({ text, picture }: SetQuestion): string =>
  spellingOf(text) + (picture ? fingerprintOf(picture) : '')

export interface Pairs {
  /** Each answer once, by its spelling. */
  answers: [spelling: string, words: string][]
  /** The spellings of all that is right for a question, also in other rows that ask the same. */
  rightFor(question: SetQuestion): Set<string>
  words: Map<string, string>
  numbers: Set<string>
}

function gather(questions: readonly SetQuestion[]): Pairs {
  const answers = questions.filter(isPair).flatMap(({ right }) => right)
  const prompts = new Map(questions.map((question) => [question, promptOf(question)]))
  const rights = new Map<string, Set<string>>()
  for (const [{ right }, prompt] of prompts) {
    const spellings = rights.get(prompt) ?? new Set()
    for (const words of right) spellings.add(spellingOf(words))
    rights.set(prompt, spellings)
  }
  return {
    answers: [...new Map(answers.map((words) => [spellingOf(words), words]))],
    rightFor: (question) =>
      new Set([
        ...(rights.get(prompts.get(question) ?? promptOf(question)) ?? []),
        ...question.right.map(spellingOf),
      ]),
    words: wordsByName(answers),
    numbers: new Set(answers.filter(isNumber)),
  }
}

const gathered = new WeakMap<readonly SetQuestion[], Pairs>()

/** Gathered once for a list, so that no question reads the others again. */
export function pairsIn(questions: readonly SetQuestion[]): Pairs {
  const pairs = gathered.get(questions) ?? gather(questions)
  gathered.set(questions, pairs)
  return pairs
}
