import type { Database } from './data/tables.ts'
import { createNotifier } from './http/notifier.ts'
import { createRates } from './http/rate.ts'
import { loadLessons } from './live/lessons.ts'
import { openPasses } from './live/passes.ts'
import { openSets } from './live/sets.ts'
import type { Jobs } from './replay/jobs.ts'

export interface Setup {
  db: Database
  /** A costly job goes to the slow worker, so that it holds up no ordinary one. */
  workers: Record<'quick' | 'slow', Jobs>
  /** The public address, behind a proxy. */
  url?: URL
}

/** What every route can reach. */
export type Services = Awaited<ReturnType<typeof openServices>>

export async function openServices({ db, workers, url }: Setup, addresses: () => string[]) {
  const notifier = createNotifier()
  const [passes, lessons] = [await openPasses(db), await loadLessons(db, notifier)]
  return {
    db,
    workers,
    url,
    addresses,
    notifier,
    passes,
    lessons,
    sets: openSets(db),
    rates: createRates(),
  }
}
