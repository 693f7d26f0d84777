import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  bearing,
  type Caller,
  createClass,
  openLesson,
  spawnServer,
  takeSeat,
  teacherAt,
} from '../apps/class-server/src/client.bot.ts'
import type { Batch, Board } from '../packages/classroom/src/index.ts'
import { type AnswerRow, toRow } from '../packages/game-loop/src/index.ts'
import { play, startMatch } from '../packages/volta-matematica/src/training.bot.ts'

// A whole school on loopback, in real time. The pupils and teachers share the machine with the server.

const [CLASSES, PUPILS] = [50, 40]
const MATCH_MS = 180_000
const BURST = 400
const FLOOD = { uploads: 2000, atOnce: 16 }
const TEACHER_REST_MS = 300
/** Treino's defaults, with fewer questions, so that a match lasts three minutes. */
const ACTIVITY = {
  title: 'Treino',
  game: 'volta-matematica',
  mode: 'treino',
  settings: { questions: 26 },
}

interface Prepared {
  path: string
  body: string
  answers: AnswerRow[]
  ticks: number
}

interface Pupil {
  id: string
  code: string
  device: Caller
  pass: Caller
  batch: Batch
  finished: number
  /** When each upload that the teacher has not yet seen was sent, by the count of matches that it makes. */
  unseen: Map<number, number>
}

/** By seed. Playing each match would take as long as replaying it, so a class shares one. */
const played = new Map<number, Omit<Prepared, 'path'>>()

function prepare({ batch }: Pupil, index: number): Prepared {
  const { id, seed } = batch.matches[index] as Batch['matches'][number]
  if (!played.has(seed)) {
    const habits = { misses: (question: number) => question % 7 === 3 }
    const match = play(startMatch(batch.settings as object, seed, batch.memory), habits)
    const body = JSON.stringify(match.recording())
    played.set(seed, { body, answers: match.answers().map(toRow), ticks: match.ticks() })
  }
  return { ...(played.get(seed) as Prepared), path: `matches/${id}` }
}

function spread(times: number[]): string {
  const sorted = [...times].sort((one, other) => one - other)
  const at = (share: number): number =>
    Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN)
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms (${times.length})`
}

const folder = mkdtempSync(join(tmpdir(), 'fliperama-bench-'))
const server = await spawnServer(folder)
const { url } = server
process.on('exit', () => server.stop('SIGKILL'))
let running = true
let peakMb = 0
const watchMemory = setInterval(() => {
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)]))
  peakMb = Math.max(peakMb, Math.round((kilobytes * 1024) / 1e6))
}, 1000)

let [acknowledged, shown]: [number[], number[]] = [[], []]

async function upload(pupil: Pupil, { path, body }: Prepared): Promise<void> {
  const sentAt = performance.now()
  pupil.finished += 1
  pupil.unseen.set(pupil.finished, sentAt)
  await pupil.pass.get('PUT', path, body)
  acknowledged.push(performance.now() - sentAt)
}

/** As the screens do it. */
async function poll(
  caller: Caller,
  address: string,
  restMs: number,
  onView?: (view: Board) => void,
): Promise<void> {
  for (let seen = ''; running; await sleep(restMs)) {
    const { tag, view } = await caller.get('GET', `${address}&seen=${seen}`)
    seen = tag
    onView?.(view)
  }
}

function noteShown(pupils: Pupil[], board: Board): void {
  board.pupils.forEach(({ finished }, index) => {
    const unseen = pupils[index]?.unseen
    for (const [count, sentAt] of unseen ?? []) {
      if (count <= finished && unseen?.delete(count)) shown.push(performance.now() - sentAt)
    }
  })
}

async function report(name: string, work: () => Promise<unknown>): Promise<number> {
  ;[acknowledged, shown] = [[], []]
  const from = performance.now()
  await work()
  const seconds = (performance.now() - from) / 1000
  await sleep(2000)
  console.log(`${name}, in ${seconds.toFixed(1)} s`)
  console.log(`  acknowledged: ${spread(acknowledged)}`)
  console.log(`  on the teacher's screen: ${spread(shown)}`)
  console.log(`  the server's peak memory so far: ${peakMb} MB`)
  return seconds
}

/** At the limits: four hours of a full pool whose trecos collide, with 20,000 bombs in a corner. */
async function costlyUpload(teacher: Caller): Promise<{ bytes: number; send(): Promise<unknown> }> {
  const pool = {
    game: 'trecos',
    mode: 'classico',
    settings: { perLevel: 10, collisions: true, size: 0.05, bombSize: 0.02 },
    seed: 1,
  }
  await createClass(teacher, 'b', ['Aluno'])
  const { pass, batch } = await takeSeat(
    url,
    await openLesson(teacher, 'b', { ...pool, title: '' }),
    'b-0',
  )
  const ticks = 4 * 3600 * 60
  const actions = Array(20_000).fill([ticks - 300, { type: 'bomb', x: 0, y: 0 }])
  const body = JSON.stringify({ ...pool, format: 1, rulesVersion: 1, ticks, pauses: [], actions })
  return {
    bytes: body.length,
    send: () => pass.get('PUT', `matches/${batch.matches[0]?.id}`, body),
  }
}

try {
  const first = await teacherAt(url, 'professor0', server.invitation)
  const classes: { teacher: Caller; pupils: Pupil[] }[] = []
  for (let index = 0; index < CLASSES; index++) {
    const { invitation } = await first.get('POST', 'invitations', {})
    const teacher = await teacherAt(url, `professor${index + 1}`, invitation)
    await createClass(
      teacher,
      'a',
      Array.from({ length: PUPILS }, (_, place) => `Aluno${place} Souza`),
    )
    const code = await openLesson(teacher, 'a', { ...ACTIVITY, seed: index })
    const pupils = Array.from({ length: PUPILS }, async (_, place): Promise<Pupil> => {
      const id = `a-${place}`
      return {
        id,
        code,
        finished: 0,
        unseen: new Map(),
        ...(await takeSeat(url, code, id, bearing(url))),
      }
    })
    classes.push({ teacher, pupils: await Promise.all(pupils) })
  }
  const everyone = classes.flatMap(({ pupils }) => pupils)
  const rounds = [everyone.length, BURST, FLOOD.uploads].map((count, round) =>
    everyone.slice(0, count).map((pupil) => ({ pupil, match: prepare(pupil, round) })),
  )
  const [steady = [], burst = [], flood = []] = rounds
  const mean = (of: (match: Prepared) => number): number =>
    steady.reduce((sum, { match }) => sum + of(match), 0) / steady.length
  console.log(
    `\n${CLASSES} classes of ${PUPILS}. A match is ${Math.round(mean(({ ticks }) => ticks) / 60)} s of Treino, in ${(mean(({ body }) => body.length) / 1000).toFixed(1)} kB.`,
  )

  const polls = [
    ...classes.map(({ teacher, pupils }) =>
      poll(teacher, 'classes/a/lesson?', TEACHER_REST_MS, (board) => noteShown(pupils, board)),
    ),
    ...everyone.map(async ({ device, code, id }, index) => {
      await sleep(index * 5)
      await poll(device, `lessons/${code}?playing=${id}`, 0)
    }),
  ]
  await sleep(10_000)

  // Each pupil is at another point of the match, and answers on in the next one after finishing.
  await report('Steady', () =>
    Promise.all(
      steady.map(async ({ pupil, match }, index) => {
        const { answers } = match
        const stepMs = MATCH_MS / (answers.length + 1)
        const offsetMs = (((index * 617) % steady.length) * MATCH_MS) / steady.length
        const from = performance.now() + (offsetMs % stepMs)
        const firstStep = Math.floor(offsetMs / stepMs)
        for (let step = 0; step <= answers.length; step++) {
          await sleep(Math.max(0, from + step * stepMs - performance.now()))
          const answered = ((firstStep + step) % (answers.length + 1)) + 1
          const path = `matches/${pupil.batch.matches[pupil.finished]?.id}/answers`
          if (answered > answers.length) await upload(pupil, match)
          else await pupil.pass.get('PUT', path, { answers: answers.slice(0, answered) })
        }
      }),
    ),
  )

  await report(`A burst of ${BURST}`, () =>
    Promise.all(burst.map(({ pupil, match }) => upload(pupil, match))),
  )

  const seconds = await report(`${FLOOD.uploads} uploads, ${FLOOD.atOnce} at a time`, () =>
    Promise.all(
      Array.from({ length: FLOOD.atOnce }, async () => {
        for (let next = flood.pop(); next; next = flood.pop()) await upload(next.pupil, next.match)
      }),
    ),
  )
  console.log(`  ${Math.round(FLOOD.uploads / seconds)} uploads a second`)

  const costly = await costlyUpload(first)
  await report(
    `Ordinary uploads, beside one of ${(costly.bytes / 1e6).toFixed(1)} MB and 4 hours`,
    async () => {
      let replaying = true
      const done = costly.send().finally(() => {
        replaying = false
      })
      for (const pupil of everyone) if (replaying) await upload(pupil, prepare(pupil, 3))
      await done
    },
  )
  running = false
  clearInterval(watchMemory)
  await Promise.all([server.stop(), Promise.allSettled(polls)])
} finally {
  clearInterval(watchMemory)
  await server.stop('SIGKILL')
  rmSync(folder, { recursive: true })
}
