import { setFormat } from '@fliperama/curriculum/sets'
import { upgraded } from './files/envelope.ts'
import type { SavedSet, SetChange, SetSummary } from './saved-set.ts'
import { applySetChange, joinedSets } from './set-changes.ts'
import type { SetTables, Store, Transact } from './store.ts'

async function read(store: Store<SetTables>, id: string): Promise<SavedSet | undefined> {
  const stored = await store.get('sets', id)
  if (!stored) return undefined
  const { version, set, ...about } = stored
  return { set: upgraded(setFormat, set, version), ...about }
}

async function write(store: Store<SetTables>, saved: SavedSet): Promise<SetSummary> {
  const { set, ...about } = saved
  const summary = { id: set.id, title: set.title, questions: set.questions.length, ...about }
  await store.put('sets', set.id, { version: setFormat.version, ...saved })
  await store.put('summaries', set.id, summary)
  return summary
}

/** The part of a `Gradebook` that keeps the teacher's own questions. */
export const createSetStore = (transact: Transact<SetTables>) => ({
  /** By title, with the erased ones. */
  sets: () =>
    transact('readonly', async (store) =>
      (await store.all('summaries')).sort((one, other) =>
        one.title.localeCompare(other.title, 'pt-BR', { numeric: true }),
      ),
    ),
  /** An erased one too, since old results name its questions. */
  set: (id: string) => transact('readonly', (store) => read(store, id)),
  changeSet: (change: SetChange) =>
    transact('readwrite', async (store) =>
      write(store, applySetChange(await read(store, change.setId), change)),
    ),
})

export const restoreSet = (transact: Transact<SetTables>, theirs: SavedSet): Promise<void> =>
  transact('readwrite', async (store) => {
    const here = await read(store, theirs.set.id)
    for (const saved of here ? joinedSets(here, theirs) : [theirs])
      if (saved !== here) await write(store, saved)
  })

/** It stays if it has changed since that `revision`. */
export const dropSet = (transact: Transact<SetTables>, id: string, revision: number) =>
  transact('readwrite', async (store) => {
    if ((await store.get('summaries', id))?.revision !== revision) return false
    await store.put('sets', id)
    await store.put('summaries', id)
    return true
  })
