import { type Input, isTyped, type Mistake, type Question } from './question.ts'
import { sizeOf } from './reading.ts'
import { whole } from './writing.ts'

/** A `number` is a whole number. Any other is written with the functions of `writing.ts`. */
export type Value = number | string

/** `false` stands for one that these numbers do not allow. */
export type DraftMistake = readonly [value: Value, cause: string] | false

/** A question as a skill writes it. */
export interface Draft
  extends Omit<Question, 'text' | 'input' | 'answer' | 'mistakes' | 'explanation'> {
  text?: string
  /** `whole` by default, or `board` where it has one. */
  input?: Input
  answer: Value
  /** One that is no answer, such as a negative number, or that repeats a value, is dropped. */
  mistakes: readonly DraftMistake[]
  explanation: readonly (string | false)[]
}

const written = (value: Value): string => (typeof value === 'string' ? value : whole(value))

function mistakesIn(draft: Draft, areNumbers: boolean): Mistake[] {
  const identity = (value: Value): Value => {
    if (!areNumbers) return written(value)
    return typeof value === 'string' ? sizeOf(value) : value
  }
  const seen = [Number.NaN, identity(draft.answer), ...(draft.alike?.values ?? [])]
  const mistakes: Mistake[] = []
  for (const mistake of draft.mistakes) {
    if (!mistake) continue
    const [value, cause] = mistake
    if (typeof value === 'number' && !(Number.isSafeInteger(value) && value >= 0)) continue
    const same = identity(value)
    if (!seen.includes(same)) mistakes.push({ value: written(value), cause })
    seen.push(same)
  }
  return mistakes
}

/** It names each field, since a spread of drafts of many shapes is slow. */
export function fromDraft(draft: Draft): Question {
  const { text = '', sum, board, writtenAs, onFace, alike, pictures } = draft
  const answer = written(draft.answer)
  const input = draft.input ?? (board ? 'board' : 'whole')
  // Lessons show a board as it begins and as it ends.
  const { figure = board?.figure(board.start), hint = board?.figure(answer) } = draft
  const mistakes = mistakesIn(draft, isTyped({ input }))
  const explanation = draft.explanation.filter((step) => step !== false)
  return {
    text,
    sum,
    figure,
    input,
    answer,
    writtenAs,
    onFace,
    board,
    mistakes,
    alike,
    pictures,
    explanation,
    hint,
  }
}
