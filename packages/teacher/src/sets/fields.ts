import { SET_LIMITS, type SetQuestion } from '@fliperama/curriculum'
import { text } from './text.ts'

// While a question is in its form it keeps all that was typed, so a change of kind loses nothing.

export const BLANK: SetQuestion = { kind: 'one', text: '', right: [], wrong: [] }

export const offersWrong = ({ kind }: SetQuestion): boolean => kind === 'one' || kind === 'several'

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
export const showsWrong = (fields: SetQuestion): boolean =>
  offersWrong(fields) || (fields.kind === 'word' && fields.wrong.length > 0)

/** Each list ends in one blank field, while there is room for another answer. */
export function withBlank(answers: string[], others: number, least: number): string[] {
  const hasRoom = answers.length + others < SET_LIMITS.options
  const length = answers.length + Number(hasRoom && answers[answers.length - 1] !== '')
  return Array.from({ length: Math.max(least, length) }, (_, place) => answers[place] ?? '')
}
