import type { Gradebook } from '@fliperama/classroom'
import { addSet, type QuestionSet } from '@fliperama/curriculum/sets'
import { useQueries } from '@tanstack/react-query'
import { LOADED_ONCE } from '../queries.ts'
import { useTeacherData } from '../teacher-data.ts'

/** A set is read again only when it has changed. */
export const setKey = (id: string, revision: number): unknown[] => ['set', id, revision]

async function loadSet(gradebook: Gradebook, id: string): Promise<QuestionSet | null> {
  const saved = await gradebook.set(id)
  if (saved) addSet(saved.set)
  return saved?.set ?? null
}

/**
 * Loads those of these skills that are her own sets, erased or not, and makes each a skill.
 * It gives no `sets` until all have come.
 */
export function useSets(ids: readonly string[]): { sets?: QuestionSet[]; error?: Error } {
  const { gradebook, sets } = useTeacherData()
  return useQueries({
    queries: sets
      .filter(({ id }) => ids.includes(id))
      .map(({ id, revision }) => ({
        ...LOADED_ONCE,
        queryKey: setKey(id, revision),
        queryFn: () => loadSet(gradebook, id),
      })),
    combine: (results) => ({
      sets: results.every(({ isSuccess }) => isSuccess)
        ? results.flatMap(({ data }) => data ?? [])
        : undefined,
      error: results.find(({ error }) => error)?.error ?? undefined,
    }),
  })
}
