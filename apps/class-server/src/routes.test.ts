import './cheap-scrypt.bot.ts'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { toRow } from '@fliperama/game-loop'
import fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import {
  bearing,
  callerAt,
  GOAL,
  PASSWORD,
  playTreino,
  SHORT_TREINO,
  takeSeat,
} from './client.bot.ts'
import { ERRORS } from './errors.ts'
import { BODIES_BY_PUPIL, RATES } from './limits.ts'
import { serverInLesson } from './server.bot.ts'

let server = null
beforeEach(async () => {
  server = await serverInLesson()
})

/** A well-formed request for every route, at Marta's class and Ana's matches. Those that end things come last. */
async function requestsAt({ code, marta, ana }) {
  const [stored, next] = [0, 1].map((index) => playTreino(ana.batch, index))
  await ana.pass.get('PUT', stored.path, stored.recording)
  const setId = 'set-souza1'
  const question = { kind: 'word', text: 'Quem é a Souza?', right: ['Ana'], wrong: [] }
  await marta.get('POST', 'sets/changes', {
    type: 'create',
    setId,
    title: 'A',
    questions: [question],
  })
  // Only an erased set can be removed, by its teacher or by a fault.
  await marta.get('POST', 'sets/changes', { type: 'erase', setId, erased: true })
  // Only the set that the lesson plays is for its pupils to see.
  const played = { type: 'create', setId: 'set-lesson', title: 'B' }
  await marta.get('POST', 'sets/changes', {
    ...played,
    questions: [{ ...question, text: 'Quem?' }],
  })
  const activity = { ...SHORT_TREINO, settings: { skills: played.setId } }
  await marta.get('PATCH', 'classes/a/lesson', { activity })
  const values = {
    setId,
    classId: 'a',
    pupilId: 'a-0',
    code,
    resultId: stored.id,
    matchId: next.id,
  }
  const filed = { id: 'r', day: 1, game: 'g', mode: 'm', score: 1, answers: [], pupilId: 'a-0' }
  const bodies = {
    'GET health': undefined,
    'GET session': undefined,
    'POST session': { login: 'marta', password: 'um palpite' },
    'POST teachers': { invitation: 'um palpite', login: 'eu', password: PASSWORD },
    'POST invitations': {},
    'POST invitations/check': { invitation: 'um palpite' },
    'PUT password': { current: 'um palpite', password: 'outra senha' },
    'GET gradebook': undefined,
    'GET classes/:classId/results': undefined,
    'GET recordings/:resultId': undefined,
    'POST gradebook/find': [stored.id],
    'POST gradebook/changes': [
      { type: 'rename', classId: 'a', name: 'Minha' },
      { type: 'editPupil', classId: 'a', pupil: { id: 'a-1', name: 'Bia', roll: 2 } },
      { type: 'file', classId: 'a', results: [filed] },
      { type: 'setDesk', desk: { pin: 'x' } },
    ],
    'GET gradebook/backup': undefined,
    'POST gradebook/restore': { desk: {}, classes: [], results: [{ ...filed, classId: 'a' }] },
    'GET sets': undefined,
    'GET sets/:setId': undefined,
    'POST sets/changes': { type: 'add', setId, questions: [{ ...question, right: ['Bia'] }] },
    'GET lessons': undefined,
    'GET classes/:classId/lesson': undefined,
    'PUT classes/:classId/lesson': { activity: SHORT_TREINO, goal: GOAL, day: 1 },
    'PATCH classes/:classId/lesson': { paused: true, goal: GOAL, activity },
    'GET lessons/:code': undefined,
    'PUT lessons/:code/seats/:pupilId': undefined,
    'GET lessons/:code/sets/:setId': undefined,
    'POST lessons/:code/seats/:pupilId/batches': {},
    'PUT matches/:matchId/answers': { answers: next.answers.map(toRow) },
    'PUT matches/:matchId': next.recording,
    'DELETE lessons/:code/seats/:pupilId': undefined,
    'DELETE classes/:classId/lesson/seats/:pupilId': undefined,
    'DELETE classes/:classId/lesson': undefined,
    'DELETE sets/:setId': undefined,
    'DELETE session': undefined,
  }
  return Object.entries(bodies).map(([route, body]) => {
    const [method, pattern] = route
      .replace(':code/sets/:setId', `:code/sets/${played.setId}`)
      .split(' ')
    return {
      route,
      method,
      pattern,
      values,
      body,
      path: pattern.replace(/:(\w+)/g, (_, name) => values[name]),
    }
  })
}

const OPEN_TO_ALL = ['GET health', 'GET session', 'DELETE session']
// Leaving a seat that is not one's own changes nothing.
const WITH_THE_CODE = ['GET lessons/:code', 'DELETE lessons/:code/seats/:pupilId']
const WITH_A_SEAT = WITH_THE_CODE.toSpliced(1, 0, 'GET lessons/:code/sets/:setId')

/** Gives the routes that answered, and all that they said. */
async function walk(caller, requests) {
  const [answered, said] = [[], []]
  for (const { route, method, path, body } of requests) {
    const reply = await caller.call(method, path, body)
    expect(reply.status, route).toBeLessThan(500)
    if (reply.status === 200 && !OPEN_TO_ALL.includes(route)) answered.push(route)
    said.push(reply.body)
  }
  return { answered, said: JSON.stringify(said) }
}

test('the walk covers every route that the server has', async () => {
  const served = server.routes
    .filter(({ path }) => path.startsWith('/api/'))
    .map(({ method, path }) => `${method} ${path.slice('/api/'.length)}`)
  expect((await requestsAt(server)).map(({ route }) => route).sort()).toEqual(
    [...new Set(served)].sort(),
  )
})

test('a stranger, another pupil and another teacher get nothing of Marta’s or Ana’s, and change nothing', async () => {
  const { url, code, marta, ana } = server
  const requests = await requestsAt(server)
  const bia = await takeSeat(url, code, 'a-1')
  const rui = await server.colleague()
  const everything = async () => [
    await marta.get('GET', 'gradebook'),
    await marta.get('GET', 'gradebook/backup'),
    await marta.get('GET', 'sets'),
    // Who is online changes with the walk itself.
    JSON.stringify(await server.board()).replace(/"standing":"\w+"/g, ''),
  ]
  const before = await everything()

  const ownEmptyLists = [
    'POST invitations',
    'GET gradebook',
    'POST gradebook/find',
    'GET gradebook/backup',
    'GET sets',
    'GET lessons',
    'GET classes/:classId/lesson',
    'DELETE sets/:setId',
  ]
  for (const [who, caller, allowed] of [
    ['a stranger', callerAt(url), []],
    ['a forged cookie', callerAt(url, { Cookie: 'fliperama_session=x' }), []],
    ['a stranger with the code', bearing(url), WITH_THE_CODE],
    ['another pupil’s device', bia.device, WITH_A_SEAT],
    ['another pupil’s pass', bia.pass, []],
    ['another teacher', rui, ownEmptyLists],
    ['Marta’s browser, on another site', marta.with({ Origin: 'http://outro.test' }), []],
    ['the same, under TLS', marta.with({ 'Sec-Fetch-Site': 'cross-site' }), []],
  ]) {
    const { answered, said } = await walk(caller, requests)
    expect(answered, who).toEqual(allowed)
    for (const secret of ['Souza', 'marta', ana.batch.matches[0].id, ana.batch.pass, code])
      expect(said, who).not.toContain(secret)
    expect(await everything(), who).toEqual(before)
  }
})

test('a tab that was Rui’s reaches nothing once Marta has signed in to that browser', async () => {
  const stale = server.marta.with({ 'Fliperama-Teacher': 'rui' })
  expect((await walk(stale, await requestsAt(server))).answered).toEqual([])
})

test('Ana’s device and pass reach only her seat and her matches, and Marta reaches the rest', async () => {
  const { ana, marta } = server
  const requests = await requestsAt(server)
  const routes = requests.map(({ route }) => route)
  const byPass = await walk(ana.pass, requests)
  expect(byPass.answered).toEqual(['PUT matches/:matchId/answers', 'PUT matches/:matchId'])
  const byDevice = await walk(ana.device, requests)
  expect(byDevice.answered).toEqual(routes.filter((route) => route.includes(':code')))
  expect(byDevice.said).not.toMatch(/Souza|Lima/)

  const guesses = ['POST session', 'POST teachers', 'POST invitations/check', 'PUT password']
  expect((await walk(marta, requests)).answered).toEqual(
    routes.filter(
      (route) => !/:code|:matchId/.test(route) && ![...OPEN_TO_ALL, ...guesses].includes(route),
    ),
  )
})

/** The same JSON with one part, anywhere in it, swapped for junk. */
function spoil(value, places, junk) {
  const keys = value && typeof value === 'object' ? Object.keys(value) : []
  if (keys.length === 0 || places.length === 0) return junk
  const key = keys[places[0] % keys.length]
  const copy = Array.isArray(value) ? [...value] : { ...value }
  return Object.assign(copy, { [key]: spoil(value[key], places.slice(1), junk) })
}

test('no malformed body or address gives a 500, whoever sends it', async () => {
  const { marta, ana } = server
  const requests = await requestsAt(server)
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      undefined,
      -1,
      0.5,
      1e308,
      '',
      '\u0000',
      '\ud800',
      '__proto__',
      'constructor',
      'x'.repeat(3000),
      "'; --",
    ),
  )
  const logged = vi.spyOn(console, 'error')
  const statuses = new Set()
  vi.useFakeTimers({ toFake: ['Date'] })

  for (const { route, method, pattern, values, body } of requests) {
    const caller = route.includes(':code')
      ? ana.device
      : route.includes(':matchId')
        ? ana.pass
        : marta
    const bodies = fc.oneof(
      {
        weight: 6,
        arbitrary: fc
          .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), junk)
          .map((how) => JSON.stringify(spoil(body, ...how))),
      },
      fc.nat().map((length) => JSON.stringify(body ?? {}).slice(0, length % 200)),
      fc.string({ unit: 'binary' }),
      fc.constant('['.repeat(4000) + ']'.repeat(4000)),
    )
    const parts = fc.option(
      fc
        .oneof(
          fc.string({ minLength: 1 }).map(encodeURIComponent),
          fc.constantFrom('%', '%00', '%ff'),
        )
        .filter((part) => !/^\.+$/.test(part)),
      { freq: 2 },
    )
    await fc.assert(
      fc.asyncProperty(bodies, parts, async (sent, part) => {
        // Or the rate limits would answer for the routes.
        vi.setSystemTime(Date.now() + RATES.batchesByPupil.everyMs)
        const path = pattern.replace(/:(\w+)/g, (_, name) =>
          part && (!body || part.length % 4 === 0) ? part : values[name],
        )
        const query = part ? `?after=${part}&seen=${part}&playing=${part}&names=${part}` : ''
        const reply = await caller.call(method, path + query, method === 'GET' ? undefined : sent)
        statuses.add(reply.status)
        expect(reply.status, route).toBeLessThan(500)
        if (reply.status !== 200)
          expect(reply.body).toEqual({
            error: expect.any(String),
            code: expect.stringMatching(/^(?!invalid)[a-z-]+$/),
          })
      }),
      { seed: 2026, numRuns: /session|password/.test(route) ? 12 : body ? 120 : 15 },
    )
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404, 422]))
  expect(logged).not.toHaveBeenCalled()
})

test('a body that is too big, or is not JSON, is refused with the cause', async () => {
  const { url, ana, marta } = server
  const { path } = playTreino(ana.batch, 0)
  expect(await ana.pass.call('PUT', path, ' '.repeat(2048 * 1024 + 1))).toMatchObject({
    status: 413,
    body: { error: expect.stringContaining('2048 kB'), code: 'too-big' },
  })
  const undeclared = await fetch(`${url}api/session`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: new Blob([' '.repeat(9000)]).stream(),
    duplex: 'half',
  })
  expect(undeclared.status).toBe(413)
  // As another site's form would send it.
  const asForm = marta.with({ 'Content-Type': 'text/plain' })
  expect((await asForm.call('POST', 'gradebook/changes', [])).status).toBe(415)
})

test('an upload that is cut off is no error, and does not count as under way', async () => {
  const { url, ana } = server
  const logged = vi.spyOn(console, 'error')
  const { path, recording } = playTreino(ana.batch, 0)
  const headers = { ...ana.pass.headers, 'Content-Type': 'application/json' }
  for (let time = 0; time <= BODIES_BY_PUPIL; time++) {
    const sending = request(`${url}api/${path}`, { method: 'PUT', headers })
    sending.write('{', () => sending.destroy())
    await once(sending, 'error')
    await server.board()
  }
  expect((await ana.pass.call('PUT', path, recording)).status).toBe(200)
  expect(logged).not.toHaveBeenCalled()
})

test('every error code is in the docs, with its status', () => {
  const docs = readFileSync(new URL('../../../docs/server-api.md', import.meta.url), 'utf8')
  for (const [code, [status]] of Object.entries(ERRORS))
    expect(docs).toMatch(new RegExp(`^\\| ${status} .*\`${code}\``, 'm'))
})

test('an address that is no route gets an error reply, and results come compressed', async () => {
  const { url, marta } = server
  for (const method of ['GET', 'POST'])
    expect(await marta.call(method, 'nada')).toMatchObject({
      status: 404,
      body: { code: 'not-found' },
    })
  const reply = await fetch(`${url}api/classes/a/results`, { headers: marta.headers })
  expect([
    reply.headers.get('content-encoding'),
    reply.headers.get('cache-control'),
    await reply.json(),
  ]).toEqual(['gzip', 'no-store', []])
})

test('an error is logged with no name, token or id in it', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  await server.db.updateTable('classes').set({ data: 'Ana Souza\n    at Ana Souza' }).execute()
  expect((await server.marta.call('GET', 'classes/a/results?x=Souza')).status).toBe(500)
  expect(logged.mock.calls.join()).toContain('GET /api/classes/:classId/results: SyntaxError')
  expect(logged.mock.calls.join()).not.toMatch(/Ana|Souza/)
})
