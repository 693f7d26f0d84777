import {
  createGradebook,
  type Gradebook,
  type GradebookTables,
  type Store,
  type StoredRecord,
} from '@fliperama/classroom'
import type { Database } from './tables.ts'

type Table = keyof GradebookTables

const columnOf = (field: string): string => field.replace(/Id$/, '_id')

function rowOf(table: Table, value: unknown) {
  if (table === 'recordings') return { packed: value as string }
  const data = JSON.stringify(value)
  if (table !== 'results') return { data }
  const { classId, pupilId, lessonId = null } = value as StoredRecord
  return { data, class_id: classId, pupil_id: pupilId, lesson_id: lessonId }
}

/** One teacher's gradebook tables. Every query here names the teacher, which is all that keeps teachers apart. */
export function storeOf(db: Database, teacher_id: string): Store<GradebookTables> {
  const select = (table: Table) =>
    db
      .selectFrom(table as Exclude<Table, 'desk'>)
      .select(table === 'recordings' ? 'packed as data' : 'data')
      .where('teacher_id', '=', teacher_id)
  const settings = db.selectFrom('teachers').select('desk as data').where('id', '=', teacher_id)
  const values = async (table: Table, query: { execute(): Promise<{ data: string }[]> }) =>
    (await query.execute()).map(({ data }) => (table === 'recordings' ? data : JSON.parse(data)))

  function write(table: Table, id: string, value: unknown): { execute(): Promise<unknown> } {
    if (table === 'desk')
      return db
        .updateTable('teachers')
        .set('desk', JSON.stringify(value))
        .where('id', '=', teacher_id)
    if (value === undefined)
      return db.deleteFrom(table).where('teacher_id', '=', teacher_id).where('id', '=', id)
    const row = rowOf(table, value)
    return db
      .insertInto(table)
      .values({ teacher_id, id, ...row })
      .onConflict((conflict) => conflict.columns(['teacher_id', 'id']).doUpdateSet(row))
  }

  let written: Promise<unknown> = Promise.resolve()
  return {
    get: async (table, id) =>
      (await values(table, table === 'desk' ? settings : select(table).where('id', '=', id)))[0],
    all: (table) => values(table, table === 'desk' ? settings : select(table)),
    where: (table, field, value) =>
      values(table, select(table).where(db.dynamic.ref(columnOf(field)), '=', value)),
    after: (table, id, count) =>
      values(table, select(table).where('id', '>', id).orderBy('id').limit(count)),
    async put(table, id, value) {
      // Writes go in turn and stop at a failure, which may have ended the transaction under the rest.
      written = written.then(() => write(table, id, value).execute())
      await written
    },
  }
}

export const resultsOf = (db: Database, teacherId: string) =>
  db.selectFrom('results').select('data').where('teacher_id', '=', teacherId)

/** Given a transaction, the gradebook works inside that one. */
export const gradebookOf = (db: Database, teacherId: string): Gradebook =>
  createGradebook((access, work) =>
    db.isTransaction || access === 'readonly'
      ? work(storeOf(db, teacherId))
      : db.transaction().execute((transaction) => work(storeOf(transaction, teacherId))),
  )
