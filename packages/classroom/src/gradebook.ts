import { Refusal } from '@fliperama/game-loop'
import type { Change } from './change-schema.ts'
import { applyChange } from './changes.ts'
import { freeName } from './class-names.ts'
import { checkedOwner, classGone, erasedIn, eraseResults, file, followMerge } from './filing.ts'
import { pagesOf } from './group.ts'
import { isSameSender } from './matching.ts'
import { mergeClasses, restoredAmong } from './merging.ts'
import { checkedName } from './names.ts'
import { fromStored, oldestFirst } from './records.ts'
import type { Backup } from './saved-set.ts'
import type { FiledRecord, SchoolClass, TeacherSettings } from './schemas.ts'
import { createSetStore, dropSet, restoreSet } from './set-store.ts'
import type { GradebookStore, GradebookTables, SetTables, Transact } from './store.ts'
import { text } from './text.ts'

/** About half a megabyte. */
export const RESULTS_IN_A_PAGE = 200
const SETTINGS = 'desk'

const definedIn = (settings: object): TeacherSettings =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value != null))

type Of<Type> = Extract<Change, { type: Type }>

async function classOf(store: GradebookStore, id: string): Promise<SchoolClass> {
  const schoolClass = await store.get('classes', id)
  if (!schoolClass) throw classGone()
  return schoolClass
}

const otherClasses = async (store: GradebookStore, classId: string): Promise<SchoolClass[]> =>
  (await store.all('classes')).filter(({ id }) => id !== classId)

/** No two classes get one name, even from two tabs at once. */
const ownName = async (store: GradebookStore, change: Of<'createClass' | 'rename'>) =>
  freeName(await otherClasses(store, change.classId), checkedName(change.name))

async function fileSent(store: GradebookStore, change: Of<'file'>): Promise<void> {
  const classes = await store.all('classes')
  checkedOwner(classes, { classId: change.classId, pupilId: null })
  const erased = erasedIn(classes)
  // A backup may have brought one back.
  for (const { id } of change.results)
    if (erased.has(id) && (await store.get('results', id))) erased.delete(id)
  const results = change.results.flatMap((result) =>
    erased.has(result.id) ? [] : { ...result, classId: change.classId },
  )
  await file(store, classes, results, change.move)
}

async function editResult(store: GradebookStore, change: Of<'editResult'>): Promise<void> {
  const result = await store.get('results', change.resultId)
  if (!result) throw new Refusal(text.resultGone, 'not-found')
  const owner = checkedOwner([await classOf(store, change.classId)], change)
  await store.put('results', result.id, { ...result, ...owner, day: change.day })
}

async function mergeClass(store: GradebookStore, change: Of<'mergeClass'>): Promise<void> {
  const { classId, from, same } = change
  const [here, other] = [await classOf(store, classId), await classOf(store, from)]
  if (from === classId) return
  for (const { into } of same) checkedOwner([here], { classId, pupilId: into })
  const merged = mergeClasses(here, other, new Map(same.map((pair) => [pair.from, pair.into])))
  await followMerge(store, merged, from)
  await store.put('classes', from)
  await store.put('classes', classId, merged)
}

/** What a change to one class does outside it. `after` is the class with the change made. */
async function applyAround(store: GradebookStore, change: Change, after: SchoolClass) {
  const results = () => store.where('results', 'classId', after.id)
  switch (change.type) {
    case 'erasePupil':
      return eraseResults(
        store,
        (await results()).filter(({ pupilId }) => pupilId === change.pupilId),
      )
    case 'eraseResult':
      return eraseResults(store, [{ id: change.resultId }])
    case 'mergePupils':
      return followMerge(store, after, after.id)
    // A sender is one pupil, so the latest choice ends any other class's.
    case 'recognise':
      for (const other of await otherClasses(store, after.id)) {
        const senders = other.senders.filter((sender) => !isSameSender(sender, change.sender))
        if (senders.length < other.senders.length)
          await store.put('classes', other.id, { ...other, senders })
      }
  }
}

async function apply(store: GradebookStore, change: Change): Promise<void> {
  switch (change.type) {
    case 'setDesk': {
      const settings = { ...(await store.get('desk', SETTINGS)), ...change.desk }
      return store.put('desk', SETTINGS, definedIn(settings))
    }
    case 'createClass': {
      const id = change.classId
      if (await store.get('classes', id)) return
      const name = await ownName(store, change)
      return store.put('classes', id, { id, name, pupils: [], senders: [] })
    }
    case 'eraseClass':
      await eraseResults(store, await store.where('results', 'classId', change.classId))
      return store.put('classes', change.classId)
    case 'mergeClass':
      return mergeClass(store, change)
    case 'file':
      return fileSent(store, change)
    case 'editResult':
      return editResult(store, change)
  }
  const before = await classOf(store, change.classId)
  const named =
    change.type === 'rename' ? { ...change, name: await ownName(store, change) } : change
  const after = applyChange(before, named)
  await applyAround(store, change, after)
  return store.put('classes', after.id, after)
}

async function classNeeding(store: GradebookStore, setId: string) {
  for (const one of await store.all('classes')) {
    const results = await store.where('results', 'classId', one.id)
    const isAsked = results.some((result) =>
      fromStored(result).answers.some(([skill]) => skill === setId),
    )
    if (isAsked || one.lesson?.query.includes(setId)) return one
  }
  return undefined
}

/** A teacher's data, in the browser or on a server. Every argument and result is JSON. */
export type Gradebook = ReturnType<typeof createGradebook>

/** A browser keeps the sets' tables in a database apart. */
export const createGradebook = (
  transact: Transact<GradebookTables>,
  setTables: Transact<SetTables> = transact,
) => ({
  ...createSetStore(setTables),
  read: () =>
    transact('readonly', async (store) => ({
      desk: (await store.get('desk', SETTINGS)) ?? {},
      classes: (await store.all('classes')).sort((one, other) =>
        one.name.localeCompare(other.name, 'pt-BR', { numeric: true }),
      ),
    })),
  /** Removes an erased set for good, unless a result or a lesson at the projector needs its questions. */
  async purgeSet(id: string): Promise<void> {
    const summary = await setTables('readonly', (store) => store.get('summaries', id))
    if (!summary?.erased) return
    const needing = await transact('readonly', (store) => classNeeding(store, id))
    if (needing) throw new Refusal(text.setInUse(needing.name), 'in-use')
    await dropSet(setTables, id, summary.revision)
  },
  /** Oldest first. */
  results: (classId: string) =>
    transact('readonly', async (store) =>
      (await store.where('results', 'classId', classId)).sort(oldestFirst),
    ),
  /** Those of these results that are already filed, in any class. */
  find: (ids: string[]) =>
    transact('readonly', async (store) => {
      const results = await Promise.all(ids.map((id) => store.get('results', id)))
      return results.filter((result) => result !== undefined)
    }),
  recording: (id: string) => transact('readonly', (store) => store.get('recordings', id)),
  /** Applies all of the changes, or none. */
  change: (...changes: Change[]) =>
    transact('readwrite', async (store) => {
      for (const change of changes) await apply(store, change)
    }),
  /** A page of all the results, with their recordings, in the order of their ids. Empty at the end. */
  resultsAfter: (id: string): Promise<FiledRecord[]> =>
    transact('readonly', async (store) =>
      Promise.all(
        (await store.after('results', id, RESULTS_IN_A_PAGE)).map(async (result) => ({
          ...fromStored(result),
          recording: await store.get('recordings', result.id),
        })),
      ),
    ),
  /** Adds what is missing, and removes nothing. Resolves to how many results were new. */
  async restore({ desk, classes, results, sets = [] }: Backup) {
    for (const saved of sets) await restoreSet(setTables, saved)
    return transact('readwrite', async (store) => {
      // The backup's date does not cover what was already here, and a request to lift its PIN is long past.
      const here = await store.all('classes')
      const wasEmpty = here.length === 0
      const { address, pin, backedUpAt } = desk
      const theirs = definedIn({ address, pin, backedUpAt: wasEmpty ? backedUpAt : undefined })
      await store.put('desk', SETTINGS, { ...theirs, ...(await store.get('desk', SETTINGS)) })
      for (const one of restoredAmong(here, classes)) await store.put('classes', one.id, one)
      const all = await store.all('classes')
      let added = 0
      for (const page of pagesOf(results, RESULTS_IN_A_PAGE)) added += await file(store, all, page)
      return added
    })
  },
})
