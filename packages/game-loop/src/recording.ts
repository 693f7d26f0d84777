import * as v from 'valibot'
import { defineFormat, parseJson, type Reading } from './format.ts'
import { MAX_SEED } from './random.ts'
import { Refusal } from './refusal.ts'
import { TICKS_PER_SECOND } from './rules.ts'
import { text } from './text.ts'

/** Far above real play, and low enough that the worst file is judged in a few seconds. */
const RECORDING_LIMITS = { megabytes: 2, hours: 4, actions: 20_000 }
const MOST_BYTES = RECORDING_LIMITS.megabytes * 1024 * 1024

/** In the year 4707, for a computer whose clock is very wrong. */
const LAST_DAY = 999_999

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const version = v.pipe(count, v.minValue(1))
/** Local calendar days from 1970. */
export const day = v.pipe(count, v.maxValue(LAST_DAY))
const id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))

const schema = v.object({
  game: id,
  mode: id,
  rulesVersion: version,
  seed: v.pipe(count, v.maxValue(MAX_SEED)),
  settings: v.unknown(),
  /** Only in a mode that learns. */
  memory: v.optional(v.object({ day, packed: v.string() })),
  ticks: count,
  /** The ticks after which the match stood paused. */
  pauses: v.array(count),
  /** Each action, with the number of ticks that had run before it. */
  actions: v.array(v.strictTuple([count, v.unknown()])),
  /** In a saved file: questions that another device may lack. Whoever opens it hands them to the library. */
  enclosed: v.optional(v.unknown()),
})

const format = defineFormat(schema)

export const RECORDING_FORMAT = format.version
export type Recording = { format: number } & v.InferOutput<typeof schema>

function read(stored: unknown): Reading<Recording> {
  const reading = format.read(stored, (stored as Partial<Recording> | null)?.format ?? null)
  if (reading.found !== 'data') return reading
  return { found: 'data', data: { format: RECORDING_FORMAT, ...reading.data } }
}

export const isRecording = (data: unknown): data is Recording => read(data).found === 'data'

/** For a recording inside another format. It is upgraded as it is read. */
export const recordingSchema = v.pipe(
  v.custom(isRecording),
  v.transform((stored) => (read(stored) as { data: Recording }).data),
)

export const damaged = (cause: string): Refusal => new Refusal(text.damaged(cause), 'damaged')

/** Call with a file's size before reading it, so that a huge one is never loaded. */
export function checkRecordingSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal(text.tooBig(RECORDING_LIMITS.megabytes), 'too-big')
}

function checkLength({ ticks, actions }: Recording): void {
  const limit = RECORDING_LIMITS
  if (ticks > limit.hours * 3600 * TICKS_PER_SECOND)
    throw new Refusal(text.tooLong(limit.hours), 'too-big')
  if (actions.length > limit.actions)
    throw new Refusal(text.tooManyActions(limit.actions), 'too-big')
}

function inOrder(ticks: number[], last: number): boolean {
  return ticks.every((tick, index) => tick <= (ticks[index + 1] ?? last))
}

/** Checks a file's shape and limits. Whether its actions make sense is up to `replay`. */
export function parseRecording(content: string): Recording {
  checkRecordingSize(content.length)
  // `trim` also removes the byte order mark that Notepad adds.
  const json = content.trim()
  if (json === '') throw new Refusal(text.empty, 'empty')
  const data = parseJson(json)
  if (data === undefined && json.startsWith('{')) throw damaged(text.brokenJson)
  if (!v.is(v.object({ format: version }), data))
    throw new Refusal(text.notARecording, 'wrong-kind')

  const reading = read(data)
  if (reading.found === 'newer') throw new Refusal(text.newer(text.format(data.format)), 'newer')
  if (reading.found === 'damaged') throw damaged(text.badField(reading.field ?? ''))
  const recording = reading.data
  checkLength(recording)
  const actionTicks = recording.actions.map(([tick]) => tick)
  if (!inOrder(actionTicks, recording.ticks) || !inOrder(recording.pauses, recording.ticks)) {
    throw damaged(text.outOfOrder)
  }
  return recording
}

/** Refuses to write what `parseRecording` would refuse to read. What is `enclosed` goes in if it fits. */
export function serializeRecording(recording: Recording, enclosed?: unknown): string {
  checkLength(recording)
  const whole = `${JSON.stringify({ ...recording, enclosed })}\n`
  // A letter takes up to three bytes, and most take one.
  if (whole.length + 2 * whole.replace(/[ -~]/g, '').length <= MOST_BYTES) return whole
  const content = `${JSON.stringify(recording)}\n`
  checkRecordingSize(content.length)
  return content
}
