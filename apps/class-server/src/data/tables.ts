import type { Kysely } from 'kysely'

/** A `data` is JSON in the format that the browser stores. Times are milliseconds from 1970. */
export interface Tables {
  secrets: { name: string; value: string }
  teachers: { id: string; login: string; password_hash: string; desk: string }
  sessions: { token_hash: string; teacher_id: string; expires_at: number }
  /** With no `teacher_id`, it is for the first account. */
  invitations: { token_hash: string; teacher_id: string | null; expires_at: number }

  // Browsers choose these ids, so they are unique only within one teacher's.
  classes: { teacher_id: string; id: string; data: string }
  results: {
    teacher_id: string
    id: string
    class_id: string
    pupil_id: string | null
    lesson_id: string | null
    data: string
  }
  recordings: { teacher_id: string; id: string; packed: string }
  /** A teacher's own questions, and what a list of them shows. */
  sets: { teacher_id: string; id: string; data: string }
  summaries: { teacher_id: string; id: string; data: string }

  /** Only while they are open. */
  lessons: { id: string; teacher_id: string; class_id: string; closes_at: number; data: string }
  /** Matches that have not been replayed. */
  live_matches: { id: string; lesson_id: string; data: string }
}

export type Database = Kysely<Tables>
