import { type Gradebook, pagesOf, RESULTS_IN_A_PAGE, type StoredRecord } from '@fliperama/classroom'
import { ask, HttpError, teacherClient } from '@fliperama/hosts'

/** For a year of results over a weak Wi-Fi. */
const TIMEOUT_MS = 120_000

function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof HttpError && error.status === 404)) throw error
}

export function serverGradebook(login: string): Gradebook {
  const { gradebook, classes, recordings, sets } = teacherClient(login, TIMEOUT_MS)
  return {
    read: () => ask(gradebook.$get()),
    results: async (classId) =>
      (await ask(classes[':classId'].results.$get({ param: { classId } })).catch(ignoreMissing)) ??
      [],
    async find(ids) {
      const found: StoredRecord[] = []
      for (const json of pagesOf(ids, RESULTS_IN_A_PAGE))
        found.push(...(await ask(gradebook.find.$post({ json }))))
      return found
    },
    recording: async (resultId) =>
      (await ask(recordings[':resultId'].$get({ param: { resultId } })).catch(ignoreMissing))
        ?.packed,
    async change(...json) {
      await ask(gradebook.changes.$post({ json }))
    },
    resultsAfter: (after) => ask(gradebook.backup.$get({ query: { after } })),
    sets: () => ask(sets.$get()),
    set: (setId) => ask(sets[':setId'].$get({ param: { setId } })).catch(ignoreMissing),
    changeSet: (json) => ask(sets.changes.$post({ json })),
    async purgeSet(setId) {
      await ask(sets[':setId'].$delete({ param: { setId } }))
    },
    // A backup travels in parts. Restoring adds only what is missing, so one that was cut short is just repeated.
    async restore({ desk, classes, results, sets: saved = [] }) {
      for (const one of saved)
        await ask(
          gradebook.restore.$post({ json: { desk: {}, classes: [], results: [], sets: [one] } }),
        )
      let { added } = await ask(gradebook.restore.$post({ json: { desk, classes, results: [] } }))
      for (const page of pagesOf(results, RESULTS_IN_A_PAGE)) {
        const json = { desk: {}, classes: [], results: page }
        added += (await ask(gradebook.restore.$post({ json }))).added
      }
      return added
    },
  }
}
