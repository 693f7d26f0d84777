import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { Agent, type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import type { Batch } from '@fliperama/classroom'
import { questionOf } from '@fliperama/curriculum'
import { type Asking, createMatch, type Match, type Rules } from '@fliperama/game-loop'
import { findMode } from './replay/jobs.ts'

// Teachers and pupils with no browser, for the tests and the bench.

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url))
export const PASSWORD = 'giz de cera 123'
export const GOAL = { unit: 'answers', perPupil: 10, teams: 1 }
export const SHORT_TREINO = {
  title: 'Tabuada do 7',
  game: 'volta-matematica',
  mode: 'treino',
  settings: { tables: '7', questions: 5, gates: false },
}

/** The built server, in a process of its own. */
export async function spawnServer(folder: string, port = 0, main = MAIN) {
  const child = spawn(process.execPath, [main, '--data', folder, '--port', String(port)], {
    // Playwright sets it, and Node warns if NO_COLOR is set too.
    env: { ...process.env, FORCE_COLOR: undefined },
  })
  const exited = once(child, 'exit')
  const printed = { out: '', errors: '' }
  child.stderr.on('data', (chunk) => {
    printed.errors += chunk
  })
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      printed.out += chunk
      if (printed.out.includes('Ctrl+C')) resolve()
    })
    exited.then(() => reject(new Error(printed.errors)))
  })
  const [url = ''] = /http:\S+/.exec(printed.out) ?? []
  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid,
    printed,
    invitation: /c=(\S+)/.exec(printed.out)?.[1] ?? '',
    /** Resolves to its exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal)
      const [code] = await exited
      await hangUp()
      return code
    },
  }
}

// Lighter than `fetch`, which would take a core from the server in the bench.
const agent = new Agent({ keepAlive: true, maxFreeSockets: 5000 })

/** Before a server restarts. A browser would notice a dead connection, and open another. */
export async function hangUp(): Promise<void> {
  const idle = Object.values(agent.freeSockets).flatMap((sockets) => sockets ?? [])
  await Promise.all(idle.map((socket) => once(socket.destroy(), 'close')))
}

export type Caller = ReturnType<typeof callerAt>

export function callerAt(url: string, headers: Record<string, string> = {}) {
  /** A string is sent as it is. */
  async function call(method: string, path: string, body?: unknown) {
    const content = (typeof body === 'string' ? body : JSON.stringify(body)) ?? ''
    const sending = request(`${url}api/${path}`, {
      method,
      agent,
      headers: {
        'Content-Type': 'application/json',
        'Content-Length': Buffer.byteLength(content),
        ...headers,
      },
    })
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      sending.on('response', resolve).on('error', reject).end(content),
    )
    return {
      status: response.statusCode,
      headers: response.headers,
      body: JSON.parse(await text(response)),
    }
  }

  return {
    call,
    headers,
    /** For what must work. */
    async get(method: string, path: string, body?: unknown) {
      const reply = await call(method, path, body)
      if (reply.status !== 200)
        throw new Error(`${method} ${path}: ${reply.status} ${reply.body.error}`)
      return reply.body
    },
    with: (more: Record<string, string>) => callerAt(url, { ...headers, ...more }),
  }
}

export const bearing = (url: string, token: string = randomUUID()): Caller =>
  callerAt(url, { Authorization: `Bearer ${token}` })

/** Signs in, or with an invitation, signs up. */
export async function teacherAt(
  url: string,
  login: string,
  invitation?: string,
  password = PASSWORD,
) {
  const { status, headers, body } = await callerAt(url).call(
    'POST',
    invitation ? 'teachers' : 'session',
    { login, password, invitation },
  )
  if (status !== 200) throw new Error(`${status} ${body.error}`)
  return callerAt(url, { Cookie: headers['set-cookie']?.[0]?.split(';')[0] ?? '' })
}

/** The pupils' ids are `<classId>-0` and so on. */
export function createClass(teacher: Caller, classId: string, names: string[]): Promise<unknown> {
  const pupils = names.map((name, index) => ({ id: `${classId}-${index}`, name }))
  return teacher.get('POST', 'gradebook/changes', [
    { type: 'createClass', classId, name: classId },
    { type: 'importList', classId, pupils },
  ])
}

export async function openLesson(
  teacher: Caller,
  classId: string,
  activity: object = SHORT_TREINO,
): Promise<string> {
  return (
    await teacher.get('PUT', `classes/${classId}/lesson`, { activity, goal: GOAL, day: 20_812 })
  ).code
}

export async function takeSeat(url: string, code: string, pupilId: string, device = bearing(url)) {
  const seat = `lessons/${code}/seats/${pupilId}`
  await device.get('PUT', seat)
  const batch: Batch = await device.get('POST', `${seat}/batches`, {})
  return { device, batch, pass: bearing(url, batch.pass) }
}

interface TreinoState {
  phase: string
  asking: Asking
}

const treino = (await findMode(SHORT_TREINO.game, SHORT_TREINO.mode)?.loadRules()) as Rules<
  unknown,
  TreinoState
>
await treino.questions?.load({ seed: 0, settings: SHORT_TREINO.settings })

/** One of a batch's matches of `SHORT_TREINO`. `marks` has 1 or 0 for each answer, and then `+` to finish. */
export function playTreino({ matches, settings, memory }: Batch, index: number, marks = '11111+') {
  const { id, seed } = matches[index] as Batch['matches'][number]
  const match: Match<TreinoState> = createMatch(treino, { ...SHORT_TREINO, seed, settings, memory })
  while (!match.outcome() && marks[match.answers().length]) {
    match.tick()
    const { phase, asking } = match.state()
    if (phase === 'lesson') match.act({ type: 'continue' })
    if (phase !== 'typing') continue
    const right = marks[match.answers().length] !== '0'
    const given = String(Number(questionOf(asking.ask)?.answer) + Number(!right))
    match.act({ type: 'answer', given, right })
  }
  return {
    id,
    path: `matches/${id}`,
    recording: match.recording(),
    answers: match.answers(),
    grade: match.grade(),
  }
}
