import { idSchema as id, matchRecordSchema } from '@fliperama/game-loop'
import * as v from 'valibot'
import { count, nameSchema as name, pupilSchema as pupil } from './pupil.ts'

// What a gradebook stores, and what its files carry. See docs/formats.md.

export const { day } = matchRecordSchema.entries

/** A name as a pupil typed it, and the browser where that was. */
export const sender = v.object({ device: id, name })
export type Sender = v.InferOutput<typeof sender>

/** A lesson that is under way at the projector. How far it has come is read from its results. */
export const lesson = v.object({
  id,
  kind: v.picklist(['together', 'turns']),
  game: id,
  query: v.string(),
  day,
  absent: v.array(id),
  rounds: count,
  /** The right answers that each turn adds to the class's goal, where they are not the usual four. */
  goalPerTurn: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(100))),
})
export type Lesson = v.InferOutput<typeof lesson>

/** Whose a result is. With no pupil, the whole class played it. */
export const owner = v.object({ classId: id, pupilId: v.nullable(id) })
export type Owner = v.InferOutput<typeof owner>

const schoolClass = v.object({
  id,
  name,
  pupils: v.array(pupil),
  /** Who the teacher said that each sender is. */
  senders: v.array(v.object({ ...sender.entries, pupilId: id })),
  lesson: v.optional(lesson),
  /** Former classes and pupils, each with the pupil of this class that it went `into`. */
  merged: v.optional(v.array(v.object({ ...owner.entries, into: v.nullable(id) }))),
  /** The ids of results that the teacher erased one by one, which a device may still send. */
  erasedResults: v.optional(v.array(id)),
  /** Checksums of erased pupils' first names, so that their matches are not offered to a namesake. */
  erasedNames: v.optional(v.array(id)),
})
export type SchoolClass = v.InferOutput<typeof schoolClass>

/** A record on its way to the teacher, with who says that it is theirs. */
export const sent = v.object({ ...matchRecordSchema.entries, ...sender.entries })
export type SentRecord = v.InferOutput<typeof sent>

/** A record in a class. */
export const filed = v.object({
  ...matchRecordSchema.entries,
  ...owner.entries,
  lessonId: v.optional(id),
})
export type FiledRecord = v.InferOutput<typeof filed>

/** Stored and sent under the key `desk`. Times are in milliseconds from 1970. */
const teacherSettings = v.object({
  address: v.optional(v.string()),
  /** The PIN's checksum. That hides it from a glance, and is no encryption. */
  pin: v.optional(v.string()),
  /** When the PIN is lifted, after somebody said that it was forgotten. */
  unlatchAt: v.optional(count),
  backedUpAt: v.optional(count),
})
export type TeacherSettings = v.InferOutput<typeof teacherSettings>

/** Without its sets, so that a pupil's page downloads nothing of them. */
export const backup = v.object({
  desk: teacherSettings,
  classes: v.array(schoolClass),
  results: v.array(filed),
})
