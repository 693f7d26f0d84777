import { setSchema } from '@fliperama/curriculum/sets'
import { idSchema } from '@fliperama/game-loop'
import * as v from 'valibot'
import { count } from './pupil.ts'
import { backup, type FiledRecord } from './schemas.ts'

// A teacher's own set of questions, as her gradebook keeps it and as it is changed.

const savedSet = v.object({
  set: setSchema,
  /** Counts its changes, so that the later of two copies is told without a clock. */
  revision: count,
  /** It is off her lists, and is kept because results may name its questions. */
  erased: v.optional(v.boolean()),
})
export type SavedSet = v.InferOutput<typeof savedSet>

export const backupSchema = v.object({ ...backup.entries, sets: v.optional(v.array(savedSet)) })
export type Backup = Omit<v.InferOutput<typeof backupSchema>, 'results'> & {
  results: Iterable<FiledRecord>
}

/** All that a list of sets needs. The set itself may have 20 MB. */
export interface SetSummary extends Omit<SavedSet, 'set'> {
  id: string
  title: string
  questions: number
}

/** Its shape alone. Applying the change says what is wrong with it. */
export const questionShape = v.object({
  kind: v.picklist(['one', 'several', 'true-false', 'number', 'word', 'order']),
  text: v.string(),
  right: v.array(v.string()),
  wrong: v.array(v.string()),
  tolerance: v.optional(v.string()),
  picture: v.optional(v.object({ src: v.string(), width: count, height: count, alt: v.string() })),
  explanation: v.optional(v.string()),
})
const [title, item, questions] = [v.string(), v.string(), v.array(questionShape)]

const ofSet = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => v.object({ type: v.literal(type), setId: idSchema, ...entries })

export const setChangeSchema = v.variant('type', [
  ofSet('create', { title, questions }),
  ofSet('rename', { title }),
  // Those that the set already has are passed over. With no place `at`, they go to the end.
  ofSet('add', { questions, at: v.optional(count) }),
  // With `seen`, the `stampOf` the question as it was shown, it is refused if that has changed since.
  ofSet('edit', { item, seen: v.optional(v.string()), question: questionShape }),
  ofSet('remove', { item }),
  ofSet('erase', { erased: v.boolean() }),
])

/** An intent, like a class's `Change`, so two tabs undo nothing of each other's. */
export type SetChange = v.InferOutput<typeof setChangeSchema>
