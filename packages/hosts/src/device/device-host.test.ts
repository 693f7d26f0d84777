import { memoryOf } from '@fliperama/classroom'
import fc from 'fast-check'
import { openDB } from 'idb'
import { afterEach, expect, test, vi } from 'vitest'
import {
  cleanUp,
  fillDisk,
  GAME,
  learning,
  linkTo,
  openPage,
  race,
  setDay,
  startRace,
} from '../browser.bot.ts'

afterEach(cleanUp)

const begin = (page, ...link) => page.deviceHost(linkTo(...link)).begin()
const memoryIn = async (page) => (await begin(page)).memory.packed
const memoryFrom = (...results) =>
  memoryOf(
    learning,
    GAME,
    results.map(({ record }) => record),
  )
const raceIn = (page, ...how) => race(page.deviceHost(linkTo()), ...how)
const missing = (count) => ({ misses: (index) => index < count })

test("a guest's answers come back whole after a reload, under the local day, from any settings", async () => {
  setDay(10)
  const first = await openPage()
  const finished = await race(first.deviceHost(linkTo('tables=7')))
  const left = await raceIn(first, 2)
  const page = await openPage(first.browser)
  expect(await page.all('matches')).toEqual([
    { ...finished.record, day: 10, pupilId: 'guest' },
    { ...left.record, day: 10, score: null, pupilId: 'guest' },
  ])
  expect(finished.record).toMatchObject({
    activity: { id: 'mode=treino&tables=7' },
    settings: { questions: 5 },
    grade: expect.any(Number),
  })
  expect(await memoryIn(page)).toBe(memoryFrom(finished, left))
})

test('a memory is folded from every mode and every game that shares it', async () => {
  const page = await openPage()
  const result = await raceIn(page)
  const inOtherMode = await begin(page, '', { mode: { id: 'revezamento' } })
  const inOtherGame = await begin(page, '', { game: { id: 'other' } })
  expect([inOtherMode.memory.packed, inOtherGame.memory.packed]).toEqual([
    memoryFrom(result),
    memoryFrom(result),
  ])
})

const answerTo = (table, right) => ['multiplication', `${table}x7`, '1', right ? 'rft' : 'ft', 90]
const recordOn = (id, day, answers) => ({ id, day, game: GAME, mode: 'm', score: null, answers })

test('the running memory is that of the whole history, in whatever order matches come or go on', async () => {
  const step = fc.record({
    match: fc.nat(11),
    answer: fc.tuple(fc.integer({ min: 1, max: 4 }), fc.boolean()),
    starts: fc.boolean(),
  })
  const property = fc.asyncProperty(fc.array(step, { minLength: 40 }), async (steps) => {
    const page = await openPage()
    const records = new Map()
    for (const { match, answer, starts } of steps) {
      const answers = [...(records.get(match)?.answers ?? []), answerTo(...answer)]
      records.set(match, recordOn(`m${match}`, Math.floor(match / 3), answers))
      await page.keep({ to: 'history', pupilId: 'guest', record: records.get(match) })
      if (starts) expect(await memoryIn(page)).toBe(memoryOf(learning, GAME, [...records.values()]))
    }
  })
  await fc.assert(property, { seed: 2026, numRuns: 6, endOnFailure: true })
})

test('a start folds the last few matches, however many there are', async () => {
  const page = await openPage()
  for (let day = 0; day < 60; day++) {
    const record = recordOn(`m${day}`, day, [answerTo(3, true)])
    await page.keep({ to: 'history', pupilId: 'guest', record })
    await begin(page)
  }
  const fold = vi.fn(learning.fold)
  await begin(await openPage(page.browser), '', { learning: { ...learning, fold } })
  expect(fold.mock.calls.flatMap(([, practices]) => practices)).toHaveLength(5)
})

test('the ghost is the best finished run with the same settings, and only the last four are kept', async () => {
  const page = await openPage()
  const best = await raceIn(page, undefined, missing(1))
  const ownBest = `Seu recorde: ${best.record.score}`
  const [worse, left] = [await raceIn(page, undefined, missing(3)), await raceIn(page, 1)]
  expect([best, worse, left].map(({ receipt }) => receipt)).toEqual([
    'Novo recorde!',
    ownBest,
    undefined,
  ])
  expect((await begin(page)).player.bestRun).toEqual(best.recording)
  expect((await begin(page, 'a=1')).player.bestRun).toBeUndefined()
  for (const variant of ['a=1', 'a=2', 'a=3', 'a=4']) await race(page.deviceHost(linkTo(variant)))
  expect((await begin(page)).player.bestRun).toBeUndefined()
  expect((await raceIn(page, undefined, missing(3))).receipt).toBe(ownBest)
})

test('a match belongs to whoever began it', async () => {
  const page = await openPage()
  const host = page.deviceHost(linkTo())
  const match = await startRace(host)
  page.choosePupil(await page.addPupil('Ana'))
  await host.report(match.answer(1))
  expect(await page.all('matches')).toMatchObject([{ pupilId: 'guest' }])
})

test('on a new day the pupil must be chosen again, in a page left open too, unless there is only the guest', async () => {
  const page = await openPage()
  const host = page.deviceHost(linkTo())
  const asksOn = async (day) => {
    setDay(day)
    const { player, memory } = await host.begin()
    expect(memory.day).toBe(day)
    return player.unconfirmed
  }
  setDay(1)
  page.choosePupil('guest')
  expect(await asksOn(2)).toBe(false)
  page.choosePupil(await page.addPupil('Ana'))
  expect([await asksOn(2), await asksOn(3)]).toEqual([false, true])

  // A choice in another tab says nothing of who is at this one.
  const other = await openPage(page.browser)
  other.choosePupil('guest')
  expect(await asksOn(3)).toBe(true)
})

test('a guest who takes a name can take the progress along', async () => {
  const page = await openPage()
  const result = await raceIn(page)
  const id = await page.addPupil('Ana', true)
  expect(await memoryIn(page)).toBe(memoryFrom())
  page.choosePupil(id)
  expect(await memoryIn(page)).toBe(memoryFrom(result))
  expect((await begin(page)).player.bestRun).toEqual(result.recording)
})

test.each([
  [' \t\u200b', 'Escreva o seu nome'],
  ['  joao ', 'Já existe “João”'],
  ['visitante', 'Já existe “Visitante”'],
  ['a'.repeat(121), 'até 120 letras'],
])('the name %j is refused with the cause', async (name, message) => {
  const page = await openPage()
  await page.addPupil('João')
  await expect(page.addPupil(name)).rejects.toThrow(message)
  expect([await page.all('pupils'), page.useSaving.getState()]).toMatchObject([[{}], true])
})

test('two tabs add to one pupil, and one who is erased stays erased', async () => {
  const one = await openPage()
  const id = await one.addPupil('Ana')
  one.choosePupil(id)
  const other = await openPage(one.browser)
  const host = one.deviceHost(linkTo())
  const match = await startRace(host)
  const elsewhere = await raceIn(other)
  const here = match.answer(2)
  await host.report(here)
  expect(await memoryIn(other)).toBe(memoryFrom(here, elsewhere))

  await other.erasePupil(id)
  expect((await host.report(match.answer())).text).toContain('não está guardando')
  for (const table of ['pupils', 'matches', 'progress']) expect(await one.all(table)).toEqual([])
  expect([...one.browser.items.values()].join()).not.toContain('multiplication')
  expect((await begin(one)).player.name).toBe('Visitante')
})

test('answers that a closing page could not give the database are there at the next start', async () => {
  const closing = await openPage()
  const host = closing.deviceHost(linkTo())
  const result = (await startRace(host)).answer(3)
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockReturnValueOnce({
    objectStore: () => ({ get: () => new Promise(() => {}) }),
  })
  host.report(result)
  const page = await openPage(closing.browser)
  expect(await page.all('matches')).toEqual([])
  expect(await memoryIn(page)).toBe(memoryFrom(result))
})

test.each([
  ['full', fillDisk, true],
  ['blocked', ({ indexedDB }) => vi.spyOn(indexedDB, 'open').mockImplementation(fail), false],
  ['from a newer release', () => openDB('fliperama-pupils', 99), false],
])(
  'with the database %s, nothing is overwritten, progress lasts for the visit, and the pupil is told',
  async (_how, spoil, isReadable) => {
    const before = await openPage()
    const stored = await raceIn(before)
    await spoil(before.browser)
    const page = await openPage(before.browser)
    const results = [await raceIn(page), await raceIn(page)]
    expect(results[0].receipt).toContain('não está guardando o progresso')
    expect(await memoryIn(page)).toBe(memoryFrom(...(isReadable ? [stored] : []), ...results))
    vi.restoreAllMocks()
    expect(await (await openDB('fliperama-pupils')).getAll('matches')).toMatchObject([
      stored.record,
    ])
  },
)

test('matches that a full disk refused are stored at a later visit', async () => {
  const first = await openPage()
  const freeDisk = fillDisk()
  const results = [await raceIn(first), await raceIn(first)]
  await begin(await openPage(first.browser))
  freeDisk()
  const page = await openPage(first.browser)
  expect(await memoryIn(page)).toBe(memoryFrom(...results))
  expect([page.useSaving.getState(), page.readJournal()]).toEqual([true, []])
})

test('a connection that the browser dropped is opened again', async () => {
  const page = await openPage()
  await begin(page)
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(fail)
  expect((await raceIn(page)).receipt).toBe('Novo recorde!')
})

function fail() {
  throw new DOMException('Access is denied', 'SecurityError')
}

test("with localStorage full, progress and the device's mark still outlast the page", async () => {
  const first = await openPage()
  first.browser.room = 0
  const result = await raceIn(first)
  expect(result.receipt).toBe('Novo recorde!')
  const page = await openPage(first.browser)
  page.thisSender()
  expect(await memoryIn(page)).toBe(memoryFrom(result))
  expect(page.thisSender().device).toBe(first.thisSender().device)
})
