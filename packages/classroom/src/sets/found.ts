import type { SetQuestion } from '@fliperama/curriculum'

/** A picture as its file had it. Nothing vouches for the bytes until they are drawn again. */
export interface Embedded {
  name: string
  /** Such as "image/png". */
  type: string
  bytes: Uint8Array
  /** Empty when the file has none. */
  alt: string
}

export interface ReadQuestion extends Omit<SetQuestion, 'picture'> {
  /** Where it starts, as the teacher's own program numbers lines. */
  line: number
  embedded?: Embedded
}

export interface QuestionReading {
  title?: string
  questions: ReadQuestion[]
  skipped: { line: number; text: string; reason: string }[]
  /** What was changed or assumed. A note has its question's `line`, or none when it is about the whole file. */
  notes: { line?: number; note: string }[]
}
