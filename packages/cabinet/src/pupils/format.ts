import { type Answer, isRecording, type Recording } from '@fliperama/game-loop'
import * as v from 'valibot'

export const VERSION = 1

/** Rows, since objects would fill a lab computer's storage three times as fast. */
const answerRow = v.tuple([
  v.string(),
  v.string(),
  v.nullable(v.string()),
  v.string(),
  v.nullable(v.number()),
])
type AnswerRow = v.InferOutput<typeof answerRow>

export const pupilSchema = v.object({
  version: v.literal(VERSION),
  /** Empty for the guest. */
  name: v.string(),
  /** By `game/mode`: a game's own word for how the pupil chose to look. */
  outfits: v.record(v.string(), v.string()),
  matches: v.array(
    v.object({
      /** Its `scoreKey`. */
      played: v.string(),
      day: v.number(),
      /** `null` when the pupil left in mid-match. */
      score: v.nullable(v.number()),
      answers: v.array(answerRow),
    }),
  ),
  /** By `scoreKey`, oldest first. */
  bestRuns: v.record(v.string(), v.custom<Recording>(isRecording)),
})
export type Pupil = v.InferOutput<typeof pupilSchema>

export const newPupil = (name: string): Pupil => ({
  version: VERSION,
  name,
  outfits: {},
  matches: [],
  bestRuns: {},
})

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
