import * as v from 'valibot'
import type { Answer } from './rules.ts'

/** How an answer is stored. Objects would fill a lab computer's storage three times as fast. */
export const answerRow = v.tuple([
  v.string(),
  v.string(),
  v.nullable(v.string()),
  v.string(),
  v.nullable(v.number()),
])
export type AnswerRow = v.InferOutput<typeof answerRow>

export const toRow = ({ skill, item, given, right, firstTry, typed, ticks }: Answer): AnswerRow => [
  skill,
  item,
  given ?? null,
  `${right ? 'r' : ''}${firstTry ? 'f' : ''}${typed ? 't' : ''}`,
  ticks ?? null,
]

export const fromRow = ([skill, item, given, flags, ticks]: AnswerRow): Answer => ({
  skill,
  item,
  given: given ?? undefined,
  right: flags.includes('r'),
  firstTry: flags.includes('f'),
  typed: flags.includes('t'),
  ticks: ticks ?? undefined,
})
