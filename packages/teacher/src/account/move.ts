import {
  createGradebook,
  createSetStore,
  dropSet,
  EXAMPLE_ID,
  fromStored,
  type Gradebook,
  type GradebookTables,
  pagesOf,
  RESULTS_IN_A_PAGE,
  type SchoolClass,
  type SetTables,
  type Store,
  type StoredRecord,
  type Transact,
} from '@fliperama/classroom'

// Moving a browser's classes and sets into an account. A class stays whole in the browser until the account
// has all of it, so a move that was cut short is finished by moving again.

type Tables = Transact<GradebookTables>

/** The example class is only robots, and can be made again. */
export async function readMovable(browser: Tables): ReturnType<Gradebook['read']> {
  const { desk, classes } = await createGradebook(browser).read()
  return { desk, classes: classes.filter(({ id }) => id !== EXAMPLE_ID) }
}

const contentOf = async (store: Store<GradebookTables>, classId: string) => ({
  schoolClass: await store.get('classes', classId),
  results: await store.where('results', 'classId', classId),
})

async function sendResults(browser: Tables, account: Gradebook, page: StoredRecord[]) {
  const filed = await account.find(page.map(({ id }) => id))
  const isThere = ({ id, watchable }: StoredRecord): boolean =>
    filed.some((copy) => copy.id === id && copy.score !== null && (copy.watchable || !watchable))
  const results = await browser('readonly', (store) =>
    Promise.all(
      page
        .filter((result) => !isThere(result))
        .map(async (result) => ({
          ...fromStored(result),
          recording: await store.get('recordings', result.id),
        })),
    ),
  )
  await account.restore({ desk: {}, classes: [], results })
}

/** Resolves to how many results it had. If another tab changes the class meanwhile, it is sent again. */
async function moveClass(browser: Tables, account: Gradebook, classId: string): Promise<number> {
  const sent = await browser('readonly', (store) => contentOf(store, classId))
  if (!sent.schoolClass) return 0
  await account.restore({ desk: {}, classes: [sent.schoolClass], results: [] })
  for (const page of pagesOf(sent.results, RESULTS_IN_A_PAGE))
    await sendResults(browser, account, page)

  // Left in the browser, it could be read by whoever next uses this computer.
  const isErased = await browser('readwrite', async (store) => {
    if (JSON.stringify(await contentOf(store, classId)) !== JSON.stringify(sent)) return false
    await createGradebook((_, work) => work(store)).change({ type: 'eraseClass', classId })
    return true
  })
  return isErased ? sent.results.length : moveClass(browser, account, classId)
}

/** Resolves to the classes that were moved, and how many results they had. */
export async function moveClasses(
  browser: Tables,
  account: Gradebook,
): Promise<{ classes: SchoolClass[]; results: number }> {
  const { desk, classes } = await readMovable(browser)
  // They arrive together, so that two of one name are not joined. The PIN was for this browser.
  await account.restore({ desk: { address: desk.address }, classes, results: [] })
  let results = 0
  for (const { id } of classes) results += await moveClass(browser, account, id)
  return { classes, results }
}

/** The erased ones go too, since results name their questions. Resolves to how many others there were. */
export async function moveSets(browser: Transact<SetTables>, account: Gradebook): Promise<number> {
  const store = createSetStore(browser)
  async function moveSet(id: string): Promise<void> {
    const saved = await store.set(id)
    if (!saved) return
    await account.restore({ desk: {}, classes: [], results: [], sets: [saved] })
    if (!(await dropSet(browser, id, saved.revision))) await moveSet(id)
  }
  const sets = await store.sets()
  for (const { id } of sets) await moveSet(id)
  return sets.filter(({ erased }) => !erased).length
}
