import { type QuestionSet, setIdsIn, withoutPictures } from '@fliperama/curriculum/sets'
import { gradebookOf, storeOf } from '../data/store.ts'
import type { Database } from '../data/tables.ts'
import { fail } from '../errors.ts'
import { SETS_IN_MEMORY } from '../limits.ts'

// A whole class asks for its lesson's set at once, and each upload is marked from it, so the
// latest ones are kept ready. They never enter this thread's library, which all teachers share.

interface Ready {
  /** What a pupil's device is sent. */
  json: Uint8Array<ArrayBuffer>
  forMarking: QuestionSet
}

export const setsNamedIn = (settings: unknown): string[] =>
  setIdsIn((settings as { skills?: unknown } | undefined)?.skills)

export function openSets(db: Database) {
  /** The least lately used first. */
  const cache = new Map<string, { ready: Promise<Ready>; bytes: number }>()

  function trim(): void {
    let bytes = [...cache.values()].reduce((sum, entry) => sum + entry.bytes, 0)
    for (const [key, entry] of cache) {
      if (bytes <= SETS_IN_MEMORY.bytes && cache.size <= SETS_IN_MEMORY.count) return
      cache.delete(key)
      bytes -= entry.bytes
    }
  }

  async function read(teacherId: string, id: string): Promise<Ready> {
    const { set } = (await gradebookOf(db, teacherId).set(id)) ?? fail('no-set')
    const json = new TextEncoder().encode(JSON.stringify({ ...set, retired: [] }))
    return { json, forMarking: withoutPictures(set) }
  }

  return {
    /** For when one is removed for good: a new set with its id would count the same revisions. */
    forget: (): void => cache.clear(),
    async get(teacherId: string, id: string): Promise<Ready> {
      const { revision } = (await storeOf(db, teacherId).get('summaries', id)) ?? fail('no-set')
      const key = `${teacherId} ${id} ${revision}`
      const entry = cache.get(key) ?? { ready: read(teacherId, id), bytes: 0 }
      cache.delete(key)
      cache.set(key, entry)
      const ready = await entry.ready.catch((error) => {
        cache.delete(key)
        throw error
      })
      entry.bytes = ready.json.length
      trim()
      return ready
    },
  }
}
