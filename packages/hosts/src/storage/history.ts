import { further, memoryOf, oldestFirst } from '@fliperama/classroom'
import type { Learning, MatchRecord } from '@fliperama/game-loop'
import type { Progress, PupilStore } from './tables.ts'

// A pupil's matches on this device, and the progress that comes from them.

export const GUEST = 'guest'

/** The latest matches may yet be continued, here or in another tab, so they stay out of `packed`. */
const RECENT_MATCHES = 5

/** A memory that no game has read for this many matches is dropped, and folded again if one does. */
const UNREAD_MATCHES = 50

const NO_PROGRESS: Progress = { outfits: {}, bestScores: {}, bestRuns: {}, memories: {} }

/** A pupil who was erased in another tab stays erased, and has none. */
export async function progressOf(store: PupilStore, id: string): Promise<Progress | undefined> {
  if (id !== GUEST && !(await store.get('pupils', id))) return undefined
  return (await store.get('progress', id)) ?? NO_PROGRESS
}

/** Resolves to the progress as it was before. */
export async function changeProgress(
  store: PupilStore,
  id: string,
  change: (progress: Progress) => Partial<Progress>,
): Promise<Progress | undefined> {
  const progress = await progressOf(store, id)
  if (progress) await store.put('progress', id, { ...progress, ...change(progress) })
  return progress
}

const isSame = (one: MatchRecord, other: MatchRecord): boolean =>
  one.score === other.score && one.answers.length === other.answers.length

/** Adding a match again changes nothing, unless it has gone further. */
export async function addMatch(
  store: PupilStore,
  pupilId: string,
  { recording: _, ...record }: MatchRecord,
): Promise<void> {
  const { id } = record
  const old = await store.get('matches', id)
  if (old && (isSame(old, record) || further<MatchRecord>(old, record) === old)) return
  const owner = old?.pupilId ?? pupilId
  const isKnown = await changeProgress(store, owner, ({ memories }) => ({
    memories: Object.fromEntries(
      Object.entries(memories).flatMap(([key, memory]) => {
        // A match from before `packed` cannot be folded onto its end.
        const follows = memory && (!memory.upTo || oldestFirst(memory.upTo, record) < 0)
        if (!follows || memory.recent.length >= UNREAD_MATCHES) return []
        return [[key, { ...memory, recent: [...new Set([...memory.recent, id])] }]]
      }),
    ),
  }))
  if (isKnown) await store.put('matches', id, { ...record, pupilId: owner })
}

/** The same as `memoryOf` all of her matches. */
export async function runningMemory(
  store: PupilStore,
  pupilId: string,
  game: string,
  learning: Learning,
): Promise<string> {
  const key = learning.id ?? game
  const stored = (await progressOf(store, pupilId))?.memories[key]
  const known = stored && learning.isMemory(stored.packed) ? stored : undefined
  const found = known
    ? await Promise.all(known.recent.map((id) => store.get('matches', id)))
    : await store.where('matches', 'pupilId', pupilId)
  const recent = found.flatMap((match) => match ?? []).sort(oldestFirst)
  const settled = recent.splice(0, recent.length - RECENT_MATCHES)
  const last = settled[settled.length - 1] ?? known?.upTo
  const memory = {
    packed: memoryOf(learning, game, settled, known?.packed),
    upTo: last && { day: last.day, id: last.id },
    recent: recent.map(({ id }) => id),
  }
  if (!known || settled.length > 0) {
    await changeProgress(store, pupilId, ({ memories }) => ({
      memories: { ...memories, [key]: memory },
    }))
  }
  return memoryOf(learning, game, recent, memory.packed)
}

/** All that she has played becomes another pupil's, or else is erased. */
export async function moveHistory(store: PupilStore, from: string, to?: string): Promise<void> {
  const matches = await store.where('matches', 'pupilId', from)
  const homework = (await store.where('outbox', 'to', 'home')).filter(
    ({ pupilId }) => pupilId === from,
  )
  if (to) await store.put('progress', to, await store.get('progress', from))
  const moved = <Row>(row: Row) => (to ? { ...row, pupilId: to } : undefined)
  await Promise.all([
    store.put('progress', from, undefined),
    ...matches.map((match) => store.put('matches', match.id, moved(match))),
    ...homework.map((entry) => store.put('outbox', entry.id, moved(entry))),
  ])
}
