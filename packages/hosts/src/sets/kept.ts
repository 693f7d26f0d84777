import { type QuestionSet, setFormat } from '@fliperama/curriculum/sets'
import { addTables, defineDatabase } from '../storage/database.ts'

// The sets that have reached this device. Where it stores nothing, they last until the page closes.

export interface Kept {
  set: QuestionSet
  /** The edition that a link asked for when these questions came. */
  edition?: string
}

type Row = Kept & { version: number }

const transact = defineDatabase<{ sets: Row }>('fliperama-sets', addTables({ sets: [] }))

const inThisPage = new Map<string, Kept>()

const readRow = (id: string): Promise<Row | undefined> =>
  transact('readonly', (store) => store.get('sets', id)).catch(() => undefined)

export async function keptSet(id: string): Promise<Kept | undefined> {
  if (inThisPage.has(id)) return inThisPage.get(id)
  const row = await readRow(id)
  const reading = setFormat.read(row?.set, row?.version ?? null)
  return reading.found === 'data' ? { set: reading.data, edition: row?.edition } : undefined
}

export async function keepSet(kept: Kept): Promise<void> {
  const { id } = kept.set
  const { version } = setFormat
  inThisPage.set(id, kept)
  await transact('readwrite', async (store) => {
    const isNewer = ((await store.get('sets', id))?.version ?? 0) > version
    if (!isNewer) await store.put('sets', id, { ...kept, version })
  }).catch(() => {})
}
