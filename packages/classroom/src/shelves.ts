import type { Desk, Result, SchoolClass, Sent } from './format.ts'

export interface Shelved {
  desk: Desk
  classes: SchoolClass
  results: Result
  /** Packed, by their result's id. */
  recordings: string
  /** What was played on this computer in a lab. */
  outbox: Sent
}

/** The little that a gradebook needs from a database. */
export interface Shelves {
  get<Name extends keyof Shelved>(shelf: Name, id: string): Promise<Shelved[Name] | undefined>
  all<Name extends keyof Shelved>(shelf: Name): Promise<Shelved[Name][]>
  resultsOf(classId: string): Promise<Result[]>
  /** `undefined` removes it. */
  put<Name extends keyof Shelved>(
    shelf: Name,
    id: string,
    value: Shelved[Name] | undefined,
  ): Promise<void>
}

/** Runs `work` with nobody else writing, and keeps all of its writes or none. It may await only its shelves. */
export type Transact = <Value>(
  access: 'readonly' | 'readwrite',
  work: (shelves: Shelves) => Promise<Value>,
) => Promise<Value>

type Maps = { [Name in keyof Shelved]: Map<string, Shelved[Name]> }

/** For a browser that stores nothing. */
export function inMemory(): Transact {
  const maps: Maps = {
    desk: new Map(),
    classes: new Map(),
    results: new Map(),
    recordings: new Map(),
    outbox: new Map(),
  }
  let queue: Promise<unknown> = Promise.resolve()

  function write<Name extends keyof Shelved>(shelf: Name, id: string, value?: Shelved[Name]): void {
    if (value === undefined) maps[shelf].delete(id)
    else maps[shelf].set(id, value)
  }

  return (_access, work) => {
    const undo: (() => void)[] = []
    const shelves: Shelves = {
      get: async (shelf, id) => maps[shelf].get(id),
      all: async (shelf) => [...maps[shelf].values()],
      resultsOf: async (classId) =>
        [...maps.results.values()].filter((result) => result.classId === classId),
      async put(shelf, id, value) {
        const before = maps[shelf].get(id)
        undo.push(() => write(shelf, id, before))
        write(shelf, id, value)
      },
    }
    const done = queue.then(() => work(shelves))
    queue = done.catch(() => {
      for (const step of undo.reverse()) step()
    })
    return done
  }
}
