import { itemOf, SET_LIMITS, type SetQuestion } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import { text } from './text.ts'

// While a question is in its form it keeps all that was typed, so a change of kind loses nothing.

export const BLANK: SetQuestion = { kind: 'one', text: '', right: [], wrong: [] }

const filled = (answers: string[]): string[] => answers.map((one) => one.trim()).filter(Boolean)

/** What the form shows of its fields, without the blank ones. */
export function questionIn(fields: SetQuestion): SetQuestion {
  const { kind, picture } = fields
  const [tolerance, explanation] = [fields.tolerance?.trim(), fields.explanation?.trim()]
  const isSingle = kind === 'one' || kind === 'true-false'
  const right = filled(isSingle ? fields.right.slice(0, 1) : fields.right)
  const truth = (isRight: boolean): string[] =>
    text.truth.filter((word) => right.includes(word) === isRight)
  return {
    kind,
    text: fields.text.trim(),
    right: kind === 'true-false' ? truth(true) : right,
    wrong: kind === 'true-false' ? truth(false) : showsWrong(fields) ? filled(fields.wrong) : [],
    ...(kind === 'number' && tolerance && { tolerance }),
    ...(picture && { picture: { ...picture, alt: picture.alt.trim() } }),
    ...(explanation && { explanation }),
  }
}

/** A typed answer from a file may come with wrong ones, which tell that capitals count. */
export const showsWrong = ({ kind, wrong }: SetQuestion): boolean =>
  kind === 'one' || kind === 'several' || (kind === 'word' && wrong.length > 0)

export function checkIsNew(question: SetQuestion, among: SetQuestion[]): void {
  const twin = among.findIndex((other) => itemOf(other) === itemOf(question))
  if (twin >= 0) throw new Refusal(text.repeats(twin + 1))
}

/** Each list ends in one blank field, while there is room for another answer. */
export function withBlank(answers: string[], others: number, least: number): string[] {
  const hasRoom = answers.length + others < SET_LIMITS.options
  const length = answers.length + Number(hasRoom && answers[answers.length - 1] !== '')
  return Array.from({ length: Math.max(least, length) }, (_, place) => answers[place] ?? '')
}
