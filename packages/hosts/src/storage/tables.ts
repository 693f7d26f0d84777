import { inMemory, type Pupil, type Store, type Transact } from '@fliperama/classroom'
import {
  defineFormat,
  type MatchRecord,
  matchRecordSchema,
  type Recording,
  Refusal,
} from '@fliperama/game-loop'
import * as v from 'valibot'
import { create } from 'zustand'
import { addTables, defineDatabase } from './database.ts'

// What this browser keeps for those who play on it. See docs/formats.md.

/** What a pupil knows, so that a start reads only her last few matches. */
interface RunningMemory {
  packed: string
  /** The last match that is in `packed`. */
  upTo?: Pick<MatchRecord, 'day' | 'id'>
  /** The ids of her matches since. */
  recent: string[]
}

export interface Progress {
  /** By `game/mode`: a game's own word for how the pupil chose to look. */
  outfits: Record<string, string>
  /** These two are by `scoreKey`. The runs are oldest first. */
  bestScores: Record<string, number>
  bestRuns: Record<string, Recording>
  /** By their `Learning`'s id, or else by game. One that is missing is folded again from her matches. */
  memories: Record<string, RunningMemory | undefined>
}

const entry = v.object({
  /** Its receiver: the pupil's own history, a lab's teacher, the homework's teacher, or a class server. */
  to: v.picklist(['history', 'lab', 'home', 'server']),
  record: matchRecordSchema,
  finished: v.boolean(),
  /** By this device's clock. The record's day may be a teacher's. */
  keptOn: v.number(),
  /** A pupil of this browser, or of the server's class. */
  pupilId: v.optional(v.string()),
  /** In a lab, its sender. */
  name: v.optional(v.string()),
  device: v.optional(v.string()),
  pass: v.optional(v.string()),
})
export const entryFormat = defineFormat(entry)

/** A match on its way to a receiver. */
export type Entry = v.InferOutput<typeof entry>

export interface OutboxEntry extends Entry {
  id: string
  /** Names the receiver and the activity, for as long as the match can be continued. */
  resumes?: string
  /** The receiver has it as it stands, and it is kept only to be continued. */
  sent?: boolean
}

interface Tables {
  pupils: Pupil
  /** By pupil id. */
  progress: Progress
  matches: MatchRecord & { pupilId: string }
  outbox: OutboxEntry
  /**
   * Under `mark`, a copy of the sender's, for when `localStorage` cannot keep it.
   * Under `saved`, the fingerprint of the results that last went into a file.
   */
  device: string
}
export type PupilStore = Store<Tables>

const database = defineDatabase<Tables>(
  'fliperama-pupils',
  addTables({
    pupils: [],
    progress: [],
    matches: ['pupilId'],
    outbox: ['to', 'resumes', 'name'],
    device: [],
  }),
)
const unsaved = inMemory(database)

/** False once the database has failed. What comes after that lasts until the page closes. */
export const useSaving = create(() => true)

/** Play goes on in memory when the database is blocked, full or from a newer release. */
export const transact: Transact<Tables> = async (access, work) => {
  try {
    if (useSaving.getState()) return await database(access, work)
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'newer') throw error
    useSaving.setState(false)
  }
  return unsaved(access, work)
}

/** What is erased must also leave a database that has stopped taking writes, or it would come back. */
export async function erase(work: (store: PupilStore) => Promise<unknown>): Promise<void> {
  await transact('readwrite', work)
  if (!useSaving.getState() && (await database('readonly', async () => true).catch(() => false)))
    await database('readwrite', work)
}
