import { readFileSync } from 'node:fs'
import { today } from '@fliperama/cabinet'
import { createRandom, toRow } from '@fliperama/game-loop'
import { afterEach, assert, beforeEach, describe, expect, test, vi } from 'vitest'
import { games } from '../../../catalog/src/index.ts'
import { SKILLS } from '../../../curriculum/src/index.ts'
import { newAttempt, startPlayer } from './moodle.bot.ts'
import { connect } from './scorm-api.ts'
import { scormHost } from './scorm-host.ts'
import { timespan } from './scorm-values.ts'

const { learning } = await games[0].modes[1].loadRules()
const [STATUS, GRADE, DATA] = ['cmi.core.lesson_status', 'cmi.core.score.raw', 'cmi.suspend_data']

const BOOKMARK = 'cmi.core.lesson_location'
const sample = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8')

/** A browser's `localStorage`. */
function newComputer() {
  const items = new Map()
  return {
    items,
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem: (key, value) => items.set(key, value),
  }
}

const lab = newComputer()
beforeEach(() => {
  lab.items.clear()
  // Keys sort by age, and two launches here may take less than a millisecond.
  vi.useFakeTimers({ toFake: ['Date'] })
})
afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

/** Moodle's page. Nothing arrives while the attempt is `down`, nor a post that it `drops`. */
function moodlePage(attempt, { loaded = { ...attempt.stored }, type = 'navigate' } = {}) {
  const arrives = (body) => !attempt.down && !attempt.drops?.(body) && attempt.store(body)
  const page = {
    document: { hidden: false },
    navigator: { onLine: true, sendBeacon: (_, body) => Boolean(arrives(body)) || true },
    performance: { getEntriesByType: () => [{ type }] },
  }
  startPlayer(page, loaded, (body) => {
    if (attempt.signedOut) return 'false'
    if (arrives(body) || attempt.lies) return 'true'
    throw new Error('NetworkError')
  })
  const { LMSSetValue } = page.API
  page.API.LMSSetValue = (element, value) =>
    attempt.refuses?.test(element) ? 'false' : LMSSetValue(element, value)
  return page
}

function launch(attempt, options = {}) {
  const { link = { learning }, on = lab, path = '/1/', page = moodlePage(attempt) } = options
  const told = []
  const here =
    (step) =>
    (...values) => {
      vi.stubGlobal('localStorage', on)
      vi.stubGlobal('location', { pathname: path })
      vi.advanceTimersByTime(1)
      return step(...values)
    }
  const made = here(scormHost)(
    { seed: 1, settings: {}, mode: {}, ...link },
    connect(page),
    (news) => told.push(news),
  )
  const host = Object.fromEntries(Object.entries(made).map(([name, step]) => [name, here(step)]))
  host.ready()
  return { host, told, page }
}

const answer = (item, more) => ({
  skill: 'multiplication',
  item,
  given: '56',
  right: true,
  firstTry: true,
  typed: true,
  ticks: 100,
  ...more,
})

let matches = 0
async function resultOf(host, grade, answers = [answer('7x8')]) {
  const recording = await host.begin()
  const record = { id: String(++matches), day: recording.memory?.day, score: 1, grade }
  return { recording, record: { ...record, answers: answers.map(toRow) } }
}
const unfinished = ({ record, recording }, more) => ({
  recording,
  record: { ...record, score: null, ...more },
})
const finish = async (host, ...how) => host.report(await resultOf(host, ...how))

const asked = (...items) => items.map((item) => answer(item))
const memoryAfter = (...items) => learning.fold('', [{ day: today(), answers: asked(...items) }])

/** The portal has each of these answers once, whole and in order, and a memory of them all. */
function expectAnswers(attempt, ...items) {
  expect(attempt.answers()).toEqual(
    items.map((item, index) => ({
      id: `q${index + 1}_multiplication_${item}`,
      type: 'fill-in',
      student_response: '56',
      result: 'correct',
      latency: '0000:00:02',
    })),
  )
  expect(attempt.stored[DATA]).toBe(JSON.stringify({ version: 1, memory: memoryAfter(...items) }))
}

describe('finding the API', () => {
  const foreign = (rest) => ({
    get API() {
      throw new Error('SecurityError')
    },
    ...rest,
  })
  const portalNamed = (name, rest) => ({
    ...moodlePage(newAttempt()),
    API: { LMSInitialize: () => true, LMSGetValue: () => name },
    ...rest,
  })

  test('every parent comes before any opener, past windows that throw', () => {
    const opener = portalNamed('opener')
    const start = { opener, parent: foreign({ parent: portalNamed('parent') }) }
    expect(connect(start).get('')).toBe('parent')
    const top = foreign({ opener: foreign({ parent: opener }) })
    expect(connect({ parent: top }).get('')).toBe('opener')
  })

  test('it ends where windows open each other, and passes over what is only called API', () => {
    const [one, other] = [{ API: {} }, foreign()]
    Object.assign(one, { parent: one, opener: other })
    Object.assign(other, { parent: other, opener: one })
    expect(connect(one)).toBeUndefined()
  })

  test('a portal that throws has refused', () => {
    expect(connect(portalNamed('has no LMSCommit')).commit()).toBe(false)
  })
})

test('a time is HHHH:MM:SS', () => {
  expect([0, 59.9, 300, 3661, 1e9].map(timespan)).toEqual([
    '0000:00:00',
    '0000:00:59',
    '0000:05:00',
    '0001:01:01',
    '9999:59:59',
  ])
})

test.each([
  ['not attempted', 'incomplete', 'completed'],
  ['browsed', 'incomplete', 'completed'],
  ['completed', 'completed', 'completed'],
  ['passed', 'passed', 'passed'],
  ['failed', 'failed', 'failed'],
])('a status of %s is %s at launch, and %s after a match', async (before, atLaunch, after) => {
  const site = newAttempt({ [STATUS]: before, [GRADE]: '80.0' })
  const { host } = launch(site)
  expect(site.stored[STATUS]).toBe(atLaunch)
  await finish(host, 79)
  expect(site.stored).toMatchObject({ [STATUS]: after, [GRADE]: '80.0' })
  await finish(host, 81)
  expect(site.stored[GRADE]).toBe('81')
})

test('only a finished match gives the first grade, and one that is left may raise it', async () => {
  const site = newAttempt()
  const { host } = launch(site)
  for (const grade of [0, 33]) {
    const result = unfinished(await resultOf(host, grade))
    host.progress(result)
    host.save()
    await host.report(result)
  }
  expect([site.stored[STATUS], site.grades]).toEqual(['incomplete', []])
  expectAnswers(site, '7x8', '7x8')
  await finish(host, 0, [])
  await host.report(unfinished(await resultOf(host, 40)))
  expect([site.stored[STATUS], site.grades]).toEqual(['completed', [0, 40]])
})

test('a preview records a grade, as the guide says', async () => {
  const site = newAttempt({ 'cmi.core.lesson_mode': 'browse' })
  await finish(launch(site).host, 50)
  expect(site.grades).toEqual([50])
})

describe('a result that does not arrive', () => {
  test.each(['down', 'signedOut'])(
    'waits while the portal is %s, then goes once',
    async (fault) => {
      const site = newAttempt()
      const { host, told } = launch(site)
      site[fault] = true
      const first = await resultOf(host, 60, asked('7x8', '6x9'))
      host.progress(unfinished(first, { answers: first.record.answers.slice(0, 1) }))
      expect((await host.report(first)).text).toBe('Nota 60 de 100.')
      await finish(host, 40, asked('3x4'))
      expect(host.save()).toBe(false)
      site[fault] = false
      host.save()
      host.save()
      expect(told).toEqual(['saved', 'waiting', 'waiting', 'waiting', 'saved', 'saved'])
      expect(site.stored).toMatchObject({ [STATUS]: 'completed', [GRADE]: '60' })
      expectAnswers(site, '7x8', '6x9', '3x4')
    },
  )

  test.each([0, 1, 2])('is not called saved when request %i of a retry is lost', async (lost) => {
    const site = newAttempt()
    const { host } = launch(site)
    site.down = true
    await finish(host, 100)
    let requests = 0
    Object.assign(site, { down: false, drops: () => requests++ >= lost })
    expect(host.save()).toBe(false)
    site.drops = undefined
    expect(host.save()).toBe(true)
    expect(site.stored).toMatchObject({ [STATUS]: 'completed', [GRADE]: '100' })
    expect(Math.min(...site.grades)).toBe(99.99)
    expectAnswers(site, '7x8')
  })

  test.each([true, false])('survives a reload of the frame alone (line down: %s)', async (down) => {
    const site = newAttempt()
    const { host, page } = launch(site)
    site.down = true
    await finish(host, 75, asked('7x8', '6x9'))
    site.down = down
    const again = launch(site, { page })
    expect(again.told.at(-1)).toBe(down ? 'waiting' : 'recovered')
    site.down = false
    again.host.save()
    expect(site.stored).toMatchObject({ [STATUS]: 'completed', [GRADE]: '75' })
    expectAnswers(site, '7x8', '6x9')
  })

  test("stays in the copy through a frame's reload, whose page proves nothing", async () => {
    const site = newAttempt()
    const { host, page } = launch(site)
    await finish(host, 75)
    // As another tab's cut retry leaves it.
    site.stored['cmi.interactions.0.result'] = 'neutral'
    launch(site, { page })
    launch(site)
    expectAnswers(site, '7x8')
  })

  test('is mended at the next launch when a retry is cut before its last request', async () => {
    const site = newAttempt()
    const { host } = launch(site)
    site.down = true
    await finish(host, 75)
    let requests = 0
    Object.assign(site, { down: false, drops: () => requests++ >= 2 })
    host.save()
    site.drops = undefined
    launch(site)
    expect([site.stored[STATUS], site.grades]).toEqual(['completed', [74.99, 75]])
    expectAnswers(site, '7x8')
  })

  test('is not called saved by a portal that says "true" with no network', async () => {
    const site = newAttempt()
    const { host, told, page } = launch(site)
    Object.assign(site, { down: true, lies: true })
    page.navigator.onLine = false
    await finish(host, 50)
    expect(told.at(-1)).toBe('waiting')
  })

  test('goes at the next launch, and to nobody else on that computer', async () => {
    const site = newAttempt()
    const { host } = launch(site)
    site.down = true
    await finish(host, 75)
    site.down = false
    const others = [
      [newAttempt({ 'cmi.core.student_id': 'bia' }), '/1/'],
      [newAttempt(), '/another-activity/'],
    ]
    for (const [other, path] of others) {
      const { memory } = await launch(other, { path }).host.begin()
      expect([memory.packed, other.grades, other.answers()]).toEqual(['', [], []])
    }
    // The teacher has replaced the package meanwhile.
    expect(launch(site, { path: '/2/' }).told.at(-1)).toBe('recovered')
    expect(launch(site).told).toEqual(['saved'])
    expect([site.stored[STATUS], site.grades]).toEqual(['completed', [75]])
    expectAnswers(site, '7x8')
    expect(JSON.stringify([...lab.items])).not.toMatch(/"ana|"bia|7x8/)
  })

  test('goes after what another computer has added since', async () => {
    const site = newAttempt()
    const { host } = launch(site)
    await finish(host, 10, asked('2x2'))
    site.down = true
    await finish(host, 30, asked('7x8'))
    site.down = false
    await finish(launch(site, { on: newComputer() }).host, 50, asked('6x9', '3x4'))
    launch(site)
    expect(site.grades).toEqual([10, 50])
    expectAnswers(site, '2x2', '6x9', '3x4', '7x8')
  })

  test("is found by the pupil's id when even the launch's commit was lost", async () => {
    const site = Object.assign(newAttempt(), { down: true })
    await finish(launch(site).host, 75)
    site.down = false
    const other = newAttempt({ 'cmi.core.student_id': 'bia' })
    launch(other)
    launch(site)
    expect([site.grades, other.grades]).toEqual([[75], []])
  })

  test('is said to be lost with the page where the browser cannot keep it', async () => {
    const site = newAttempt()
    const full = { ...newComputer(), setItem: () => assert.fail('Full') }
    const { host, told } = launch(site, { on: full })
    site.down = true
    await finish(host, 75)
    site.down = false
    host.save()
    expect([told, site.stored[GRADE]]).toEqual([['saved', 'unsaved', 'saved'], '75'])
  })

  test('leaves a gap that later answers step over, and that its own computer fills', async () => {
    const site = newAttempt()
    const { host } = launch(site)
    Object.assign(site, { down: true, lies: true })
    await finish(host, 10, asked('2x2', '2x3'))
    site.down = false
    await finish(host, 20, asked('3x3', '3x4'))
    await finish(launch(site, { on: newComputer() }).host, 30, asked('4x4', '4x5'))
    expect(site.answers().map((row) => row?.id.slice(-3) ?? '')).toEqual(
      ',,3x3,3x4,4x4,4x5'.split(','),
    )
    launch(site)
    expectAnswers(site, '2x2', '2x3', '3x3', '3x4', '4x4', '4x5')
  })

  test('outlasts the copies that were confirmed, which go after a month', async () => {
    const [ana, bia] = [newAttempt(), newAttempt({ 'cmi.core.student_id': 'bia' })]
    await finish(launch(bia).host, 10)
    const { host } = launch(ana)
    ana.down = true
    await finish(host, 75)
    ana.down = false
    vi.advanceTimersByTime(32 * 86_400_000)
    launch(newAttempt({ 'cmi.core.student_id': 'caio' }))
    expect(lab.items.size).toBe(2)
    launch(ana)
    expect(ana.grades).toEqual([75])
  })
})

test("a closing page's beacon that did arrive is not sent again", async () => {
  const site = newAttempt()
  const { host, page } = launch(site)
  page.document.hidden = true
  await finish(host, 75)
  await finish(launch(site, { on: newComputer() }).host, 80, asked('6x9'))
  expect(launch(site).told).toEqual(['saved'])
  expectAnswers(site, '7x8', '6x9')
})

test('a pupil who moves from computer to computer has each answer once', async () => {
  const site = newAttempt()
  const items = Array.from({ length: 12 }, (_, index) => `${index + 1}x3`)
  for (const [index, item] of items.entries())
    await finish(launch(site, { on: index ? newComputer() : lab }).host, 10, asked(item))
  launch(site)
  expectAnswers(site, ...items)
})

test('a new attempt, or one that the teacher erased, starts from nothing', async () => {
  await finish(launch(newAttempt()).host, 75)
  const site = newAttempt()
  await finish(launch(site).host, 13, asked('2x2'))
  expect(site.grades).toEqual([13])
  expectAnswers(site, '2x2')
})

describe('an older tab', () => {
  async function expectNothingLowered(site, older) {
    expect((await older.begin()).memory.packed).toBe(memoryAfter('7x8', '6x9'))
    expect((await finish(older, 13, asked('2x2'))).text).toContain('melhor nota: 75')
    expect([site.stored[STATUS], Math.min(...site.grades)]).toEqual(['completed', 75])
    expectAnswers(site, '7x8', '6x9', '2x2')
  }

  test.each([false, true])('lowers nothing (opened at the same time: %s)', async (together) => {
    const site = newAttempt()
    const twin = together ? moodlePage(site) : undefined
    const older = launch(site)
    await finish(launch(site, { page: twin }).host, 75, asked('7x8', '6x9'))
    launch(site)
    await expectNothingLowered(site, older.host)
  })

  test('that the browser restores as it first loaded lowers nothing', async () => {
    const site = newAttempt()
    const page = moodlePage(site, { type: 'back_forward' })
    await finish(launch(site).host, 75, asked('7x8', '6x9'))
    launch(site)
    await expectNothingLowered(site, launch(site, { page }).host)
  })

  test('on another device harms nothing until it is played, and the next launch here mends that', async () => {
    const site = newAttempt()
    const older = launch(site, { on: newComputer() })
    await finish(launch(site).host, 75, asked('7x8', '6x9'))
    launch(site)
    older.host.save()
    expectAnswers(site, '7x8', '6x9')
    await finish(older.host, 13, asked('2x2'))
    const { memory } = await launch(site).host.begin()
    expect([site.grades, memory.packed]).toEqual([[75, 13, 75], memoryAfter('7x8', '6x9')])
  })
})

test('a portal that counts answers from zero at each launch gets no empty rows', async () => {
  const site = newAttempt()
  await finish(launch(site).host, 10, asked('7x8', '6x9'))
  const next = newAttempt({ [BOOKMARK]: site.stored[BOOKMARK] })
  await finish(launch(next).host, 10, asked('2x2'))
  expectAnswers(next, '2x2')
})

test('version 1 of the bookmark and of the copy open', () => {
  const site = newAttempt({ [BOOKMARK]: sample('bookmark.v1.json') })
  for (const [key, value] of Object.entries(JSON.parse(sample('portal-copy.v1.json'))))
    lab.setItem(key, JSON.stringify(value))
  launch(site)
  expect([site.grades, site.answers()[0].id]).toEqual([[75], 'q1_multiplication_7x8'])
})

test.each([
  [/score\.raw/, 'waiting'],
  [/suspend_data/, 'waiting'],
  [/interactions|score\.m/, 'saved'],
])('when %s is refused, the result is %s', async (refuses, news) => {
  const { host, told } = launch(Object.assign(newAttempt(), { refuses }))
  await finish(host, 50)
  expect(told.at(-1)).toBe(news)
})

test('an interaction has a plain id and short values, whatever a game calls things', async () => {
  const site = newAttempt()
  await finish(launch(site, { link: {} }).host, 0, [
    answer(`O número 2 ÷ ${'9'.repeat(300)}`, { skill: 'Divisão', right: false }),
    answer('7x8', { given: undefined, ticks: undefined }),
  ])
  expect(site.stored['cmi.interactions.0.id']).toMatch(/^q1_Divisao_O-numero-2-9{233}$/)
  expect(site.stored).toMatchObject({
    'cmi.interactions.0.result': 'wrong',
    'cmi.interactions.0.latency': '0000:00:02',
  })
  expect(site.stored).not.toHaveProperty(['cmi.interactions.1.student_response'])
})

describe('suspend_data', () => {
  test('the fullest memory fits, with a car colour', async () => {
    const site = newAttempt()
    const { host } = launch(site)
    const tables = Array.from({ length: 12 }, (_, index) => index + 1)
    const everything = ['multiplication', 'missing-factor', 'division'].flatMap((skill) =>
      tables.flatMap((one) => tables.map((other) => answer(`${one}x${other}`, { skill }))),
    )
    host.dress('12')
    const skills = SKILLS.map(({ id }) => answer('1a:1', { skill: id }))
    await finish(host, 100, [...everything, ...skills])
    expect(site.stored[DATA].length).toBeGreaterThan(850 + 5 * SKILLS.length)
    expect(site.stored[DATA].length).toBeLessThanOrEqual(4096)
    expect((await launch(site).host.begin()).player.outfit).toBe('12')
  })

  test('one that is too long is refused, and never cut short', async () => {
    const site = newAttempt()
    const { host, told } = launch(site, { link: { learning: { fold: () => 'x'.repeat(4096) } } })
    await finish(host, 50)
    expect([told.at(-1), site.stored[DATA], site.stored[GRADE]]).toEqual([
      'waiting',
      undefined,
      '50',
    ])
  })

  const released = sample('suspend-data.v1.json')

  test('version 1 opens', async () => {
    const { memory, player } = await launch(newAttempt({ [DATA]: released })).host.begin()
    expect({ version: 1, memory: memory.packed, outfit: player.outfit }).toEqual(
      JSON.parse(released),
    )
  })

  test.each([
    [released.slice(0, 40), 'damaged', true],
    ['{"version":1,"memory":"?"}', 'damaged', true],
    ['{"version":2}', 'newer', false],
  ])('%s is %s, and the grade still goes', async (data, problem, replaced) => {
    const site = newAttempt({ [DATA]: data })
    const { host, told } = launch(site)
    expect(told.at(-1)).toBe(problem)
    await finish(host, 50)
    expect([site.stored[DATA] !== data, site.stored[GRADE]]).toEqual([replaced, '50'])
  })
})

test('whatever two tabs and the line do, the next launch leaves every answer there once', async () => {
  for (let seed = 0; seed < 15; seed++) {
    lab.items.clear()
    const [site, random] = [newAttempt(), createRandom(seed)]
    const chance = () => random.between(0, 1)
    const tabs = [launch(site), launch(site)]
    const [items, grades] = [[], []]
    site.drops = () => chance() < 0.4
    while (items.length < 10) {
      const at = Math.floor(chance() * 2)
      const reload = chance()
      if (reload < 0.3) tabs[at] = launch(site)
      else if (reload < 0.5) tabs[at] = launch(site, { page: tabs[at].page })
      tabs[at].page.document.hidden = chance() < 0.2
      items.push(`${items.length + 1}x7`)
      grades.push(Math.floor(chance() * 100))
      await finish(tabs[at].host, grades.at(-1), asked(items.at(-1)))
    }
    site.drops = undefined
    launch(site)
    expect(site.stored[GRADE], `seed ${seed}`).toBe(String(Math.max(...grades)))
    expectAnswers(site, ...items)
  }
})
