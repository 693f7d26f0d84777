import { readFileSync } from 'node:fs'
import 'fake-indexeddb/auto'
import { createMatch, recordOf, resume } from '@fliperama/game-loop'
import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'
import { play } from '../../volta-matematica/src/training.bot.ts'
import { training as rules } from '../../volta-matematica/src/training.ts'

// These keep no state, so every page can share one copy of them.
vi.mock('@fliperama/game-loop', (original) => original())
vi.mock('@fliperama/classroom', (original) => original())
vi.mock('@fliperama/ui', (original) => original())

export const { learning } = rules
export const GAME = 'volta-matematica'

export const sample = (path) =>
  JSON.parse(readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8'))

/** What a browser keeps from one page to the next. `room` is the longest value that `localStorage` takes. */
export const newBrowser = (stored = {}) => ({
  items: new Map(Object.entries(stored).map(([key, data]) => [key, JSON.stringify(data)])),
  indexedDB: new IDBFactory(),
  room: Number.POSITIVE_INFINITY,
})

export const linkTo = (variant = '', more = {}) => ({
  game: { id: GAME, describeScore: String, modes: [{ loadRules: async () => rules }] },
  mode: { id: 'treino' },
  settings: { questions: 5, gates: false },
  variant,
  learning,
  ...more,
})

/** Opens a page afresh, with the modules that its tests use. */
export async function openPage(browser = newBrowser()) {
  const { items } = browser
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('history', {})
  vi.stubGlobal('indexedDB', browser.indexedDB)
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (value.length > browser.room) throw new DOMException('Full', 'QuotaExceededError')
      items.set(key, value)
    },
  })
  vi.resetModules()
  const modules = await Promise.all([
    import('./storage/tables.ts'),
    import('./storage/pupils.ts'),
    import('./storage/pupil-changes.ts'),
    import('./storage/sender.ts'),
    import('./outbox/outbox.ts'),
    import('./outbox/outbox-host.ts'),
    import('./device/device-host.ts'),
    import('./homework/homework-host.ts'),
    import('./lab/clearing.ts'),
    import('./lab/lab-host.ts'),
    import('./lab/results.ts'),
    import('./live/live-host.ts'),
    import('./live/uploads.ts'),
    import('./this-computer.ts'),
  ])
  const page = Object.assign({ browser }, ...modules)
  page.all = (table) => page.transact('readonly', (store) => store.all(table))
  page.allLabResults = () => page.labResults((result) => result)
  return page
}

let matches = 0

/** Begins a real race as the cabinet would. `answer` plays that many questions in all, or to the end. */
export async function startRace(host, habits = {}) {
  const { player, unfinished, activity, ...setup } = await host.begin()
  const match = unfinished
    ? resume(rules, unfinished.recording, () => {})
    : createMatch(rules, { game: GAME, mode: 'treino', ...setup })
  const id = unfinished?.id ?? setup.id ?? `match-${String(++matches).padStart(4, '0')}`
  const about = { id, day: match.recording().memory?.day ?? 0, activity }
  host.started?.()
  function answer(count = Number.POSITIVE_INFINITY) {
    play(match, habits, () => match.answers().length >= count)
    return { record: recordOf(match, about), recording: match.recording() }
  }
  return { id, player, continued: match.answers().length, answer }
}

/** Resolves to the result, with the words of its receipt. */
export async function race(host, count, habits) {
  const result = (await startRace(host, habits)).answer(count)
  return { ...result, receipt: (await host.report(result))?.text }
}

/** Every write to the database fails, until the function that this gives is called. */
export function fillDisk() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  return () => put.mockRestore()
}

export const setDay = (day) =>
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(1970, 0, 1 + day, 23, 59) })

export function cleanUp() {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
  vi.useRealTimers()
}
