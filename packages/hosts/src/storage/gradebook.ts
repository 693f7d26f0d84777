import {
  type GradebookTables,
  inMemory,
  type SentRecord,
  type SetTables,
  type Transact,
} from '@fliperama/classroom'
import { Refusal } from '@fliperama/game-loop'
import { addTables, defineDatabase } from './database.ts'

/** Only the first release writes to this `outbox`, in a lab. */
export const gradebookDatabase = defineDatabase<GradebookTables & { outbox: SentRecord }>(
  'fliperama',
  addTables({ desk: [], classes: [], results: ['classId'], recordings: [], outbox: [] }),
)

/** Apart, since raising the gradebook's version would shut out a tab of an earlier release. */
const setsDatabase = defineDatabase<SetTables>(
  'fliperama-teacher-sets',
  addTables({ summaries: [], sets: [] }),
)

type Tables = Transact<GradebookTables>

let unsaved: Tables | undefined

/** The teacher's data in this browser. Without `saving`, it will all be forgotten with the page. */
export async function openGradebook(): Promise<{
  tables: Tables
  setTables: Transact<SetTables>
  saving: boolean
}> {
  try {
    if (!unsaved) await gradebookDatabase('readonly', async () => {})
  } catch (error) {
    if (error instanceof Refusal) throw error
    unsaved ??= inMemory()
  }
  return {
    tables: unsaved ?? gradebookDatabase,
    setTables: unsaved ?? setsDatabase,
    saving: !unsaved,
  }
}
