import { applySetChange, type Gradebook, type SetChange } from '@fliperama/classroom'
import { setById } from '@fliperama/curriculum'
import { addSet, type QuestionSet, setIdsIn } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import { useQueries } from '@tanstack/react-query'
import { LOADED_ONCE, reloadGradebook } from '../queries.ts'
import { useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

// A set may have 20 MB, so it is read again only when somebody else has changed it.

const revisions = new WeakMap<QuestionSet, number>()

function keep(set: QuestionSet, revision: number): QuestionSet {
  revisions.set(set, revision)
  addSet(set)
  return set
}

function kept(id: string, revision: number): QuestionSet | undefined {
  const set = setById(id)
  return set && revisions.get(set) === revision ? set : undefined
}

async function loadSet(gradebook: Gradebook, id: string): Promise<QuestionSet | null> {
  const saved = await gradebook.set(id)
  return saved ? keep(saved.set, saved.revision) : null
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
        queryKey: ['set', id, revision],
        initialData: (): QuestionSet | null | undefined => kept(id, revision),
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

/** The sets that a Treino's query names, all of which must be hers. */
export function useSetsIn(query: string): ReturnType<typeof useSets> {
  const ids = setIdsIn(new URLSearchParams(query).get('skills'))
  const loaded = useSets(ids)
  const isMissing = loaded.sets && loaded.sets.length < ids.length
  return isMissing ? { error: new Refusal(text.notHere, 'no-set') } : loaded
}

/** Its changes resolve once the screens have the new list of sets. */
export function useChangeSet(): (change: SetChange) => Promise<void> {
  const { gradebook } = useTeacherData()
  async function send(change: SetChange): Promise<void> {
    const { revision } = await gradebook.changeSet(change)
    const set = kept(change.setId, revision - 1)
    if (set || revision === 1) keep(applySetChange(set && { set, revision }, change).set, revision)
  }
  return (change) => send(change).finally(reloadGradebook)
}
