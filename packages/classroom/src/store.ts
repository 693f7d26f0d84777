import type { StoredRecord } from './records.ts'
import type { SavedSet, SetSummary } from './saved-set.ts'
import type { SchoolClass, TeacherSettings } from './schemas.ts'

/** The little that is needed from a database. `Tables` gives each table's values, whose keys are strings. */
export interface Store<Tables> {
  get<Name extends keyof Tables>(table: Name, key: string): Promise<Tables[Name] | undefined>
  all<Name extends keyof Tables>(table: Name): Promise<Tables[Name][]>
  /** Only by a field that the table has an index on. */
  where<Name extends keyof Tables>(
    table: Name,
    field: keyof Tables[Name] & string,
    value: string,
  ): Promise<Tables[Name][]>
  /** The next `count` values, in the order of their keys. Only for values whose `id` is their key. */
  after<Name extends keyof Tables>(table: Name, key: string, count: number): Promise<Tables[Name][]>
  /** `undefined` removes it. */
  put<Name extends keyof Tables>(table: Name, key: string, value?: Tables[Name]): Promise<void>
}

/** Runs `work` with nobody else writing, and keeps all of its writes or none. It may await only its store. */
export type Transact<Tables> = <Value>(
  access: 'readonly' | 'readwrite',
  work: (store: Store<Tables>) => Promise<Value>,
) => Promise<Value>

/** Both are by the set's id. */
export interface SetTables {
  summaries: SetSummary
  /** `version` is the set's format. */
  sets: SavedSet & { version: number }
}

export interface GradebookTables extends SetTables {
  /** The teacher's settings: one value, whose key is the table's name. */
  desk: TeacherSettings
  classes: SchoolClass
  results: StoredRecord
  /** Packed, by their result's id. */
  recordings: string
}
export type GradebookStore = Store<GradebookTables>
