import { hashOf } from './hash.ts'
import type { QuestionSet, SetPicture, SetQuestion } from './set.ts'

const LETTERS = 10
const MATCH = { shortest: 5, longest: 24 }

declare const crypto: { getRandomValues(values: Uint32Array): Uint32Array }

export const newSetId = (): string =>
  `set-${hashOf(crypto.getRandomValues(new Uint32Array(2)).join(), LETTERS)}`

// A picture is slow to hash, and neither it nor a question is ever changed in place.
const fingerprints = new WeakMap<SetPicture, string>()
const items = new WeakMap<SetQuestion, string>()

export function fingerprintOf(picture: SetPicture): string {
  const { src } = picture
  const known = fingerprints.get(picture) ?? (src.startsWith('data:') ? hashOf(src, LETTERS) : src)
  fingerprints.set(picture, known)
  return known
}

/** For marking alone. Each picture is only its fingerprint, so the set is small and its items are the same. */
export function withoutPictures({ questions, retired, ...set }: QuestionSet): QuestionSet {
  const bare = ({ picture, ...question }: SetQuestion): SetQuestion => ({
    ...question,
    picture: picture && { ...picture, src: fingerprintOf(picture) },
  })
  return { ...set, questions: questions.map(bare), retired: retired.map(bare) }
}

/** From all that is asked and marked. A new explanation or picture's `alt` keeps the question's results. */
export function itemOf(question: SetQuestion): string {
  const known = items.get(question)
  if (known) return known
  const { kind, text, right, wrong, tolerance = '', picture } = question
  const rights = kind === 'order' ? right : [...right].sort()
  const content = JSON.stringify([kind, text, rights, [...wrong].sort(), tolerance])
  const item = hashOf(content + (picture ? fingerprintOf(picture) : ''), LETTERS)
  items.set(question, item)
  return item
}

export const byItem = (questions: readonly SetQuestion[]): Map<string, SetQuestion> =>
  new Map(questions.map((question) => [itemOf(question), question]))

/** The set with these questions. Those that it had, and they leave out, are kept as retired. */
export function edited(set: QuestionSet, questions: SetQuestion[]): QuestionSet {
  const retired = byItem([...set.retired, ...set.questions])
  for (const question of questions) retired.delete(itemOf(question))
  return { ...set, questions, retired: [...retired.values()] }
}

/** Two copies of one set: the title and questions of `newer`, and every question that either ever had. */
export const merged = (older: QuestionSet, newer: QuestionSet): QuestionSet =>
  edited(
    { ...newer, retired: [...older.retired, ...older.questions, ...newer.retired] },
    newer.questions,
  )

/** It changes with anything that a pupil would see. */
export const editionOf = ({ title, questions }: QuestionSet): string =>
  hashOf(
    JSON.stringify([
      title,
      questions.map((one) => [itemOf(one), one.explanation, one.picture?.alt]),
    ]),
    LETTERS,
  )

/** The `questions` setting that suits a set of so many: each question once and a few returns, within a match's usual length. */
export const lengthFor = (questions: number): number =>
  Math.min(MATCH.longest, Math.max(MATCH.shortest, questions + Math.ceil(questions / 5)))
