import { createGradebook, setForLink } from '@fliperama/classroom'
import { edited, forgetSets, setById } from '@fliperama/curriculum/sets'
import { openRecording } from '@fliperama/game-loop'
import { openDB } from 'idb'
import { afterEach, expect, test, vi } from 'vitest'
import { pair, SAMPLE } from '../../../curriculum/src/sets/sets.bot.ts'
import { training } from '../../../volta-matematica/src/training.ts'
import { cleanUp, GAME, newBrowser, sample } from '../browser.bot.ts'

vi.mock('@fliperama/curriculum/sets', (original) => original())

afterEach(cleanUp)

const CURRENT = { ...SAMPLE, retired: [] }
const NOWHERE = { skills: SAMPLE.id, linked: [] }

function openPage(browser = newBrowser()) {
  vi.stubGlobal('indexedDB', browser.indexedDB)
  vi.resetModules()
  forgetSets()
  return import('./finding.ts')
}

async function store(name) {
  const tables = sample('packages/hosts/fixtures/set-databases.v1.json')[name]
  await openDB(name, 1, {
    upgrade(database) {
      for (const [table, rows] of Object.entries(tables)) {
        const made = database.createObjectStore(table)
        for (const [key, row] of Object.entries(rows)) made.put(row, key)
      }
    },
  })
}

test('a page of version 1 gives its set, and the device keeps it', async () => {
  const browser = newBrowser()
  const inPage = JSON.stringify(sample('packages/hosts/fixtures/set-page.v1.json'))
  for (const sources of [{ ...NOWHERE, inPage }, NOWHERE]) {
    expect(await (await openPage(browser)).findSets(sources)).toEqual([])
    expect(setById(SAMPLE.id)).toEqual(CURRENT)
  }
})

test('a recording of version 1 plays on a device that never had its set', async () => {
  const recording = sample('packages/hosts/fixtures/set-recording.v1.json')
  const { findSets } = await openPage()
  expect(await findSets(NOWHERE)).toEqual([{ id: SAMPLE.id }])
  expect(await findSets({ ...NOWHERE, recording })).toEqual([])
  const games = [{ id: GAME, modes: [{ id: 'treino', loadRules: async () => training }] }]
  const { outcome } = await openRecording(JSON.stringify(recording), games)
  expect(outcome.ending).toBe('finished')
})

test("a pupil's and a teacher's databases of version 1 open whole", async () => {
  const { findSets } = await openPage()
  await store('fliperama-sets')
  expect(await findSets(NOWHERE)).toEqual([])
  expect(setById(SAMPLE.id)).toEqual(SAMPLE)

  await store('fliperama-teacher-sets')
  const { tables, setTables } = await (await import('../storage/gradebook.ts')).openGradebook()
  const book = createGradebook(tables, setTables)
  expect(await book.sets()).toMatchObject([{ title: SAMPLE.title, questions: 9 }])
  expect(await book.set(SAMPLE.id)).toEqual({ set: SAMPLE, revision: 4 })
})

test('each link plays the questions that it was made with, in whatever order they are opened', async () => {
  const browser = newBrowser()
  const newer = edited(CURRENT, [
    pair('Capital do Acre', 'Rio Branco'),
    ...CURRENT.questions.slice(1),
  ])
  for (const set of [CURRENT, newer, CURRENT]) {
    await (await openPage(browser)).findSets({ ...NOWHERE, linked: [setForLink(set).value] })
    expect(setById(SAMPLE.id).questions).toEqual(set.questions)
  }
  expect(setById(SAMPLE.id).retired).toEqual([newer.questions[0]])
})
