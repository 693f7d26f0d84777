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
  /** `whole` by default. */
  input?: Input
  answer: Value
  /** One that is no answer, such as a negative number, or that repeats a value, is dropped. */
  mistakes: readonly DraftMistake[]
  explanation: readonly (string | false)[]
}

export function fromDraft(draft: Draft): Question {
  const written = (value: Value): string => (typeof value === 'string' ? value : whole(value))
  const mistakes: Mistake[] = []
  const question: Question = {
    ...draft,
    text: draft.text ?? '',
    input: draft.input ?? 'whole',
    answer: written(draft.answer),
    mistakes,
    explanation: draft.explanation.filter((step) => step !== false),
  }
  const identity = (value: string): Value => (isTyped(question) ? sizeOf(value) : value)
  const seen = new Set([question.answer, ...(draft.alike?.values ?? [])].map(identity))
  seen.add(Number.NaN)
  for (const mistake of draft.mistakes) {
    if (!mistake) continue
    const [given, cause] = mistake
    if (typeof given === 'number' && !(Number.isSafeInteger(given) && given >= 0)) continue
    const value = written(given)
    const same = identity(value)
    if (!seen.has(same)) mistakes.push({ value, cause })
    seen.add(same)
  }
  return question
}
