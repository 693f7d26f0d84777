import * as v from 'valibot'
import { MAX_SEED } from './random.ts'
import { Refusal } from './refusal.ts'
import { TICKS_PER_SECOND } from './rules.ts'
import { text } from './text.ts'

export const RECORDING_FORMAT = 1

/** Far above real play, and low enough that the worst file is judged in a few seconds. */
const RECORDING_LIMITS = { megabytes: 2, hours: 4, actions: 20_000 }

/** In the year 4707, for a computer whose clock is very wrong. */
const LAST_DAY = 999_999

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const version = v.pipe(count, v.minValue(1))
const id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))

const recordingSchema = v.object({
  format: v.literal(RECORDING_FORMAT),
  game: id,
  mode: id,
  rulesVersion: version,
  seed: v.pipe(count, v.maxValue(MAX_SEED)),
  settings: v.unknown(),
  /** Only in a mode that learns. */
  memory: v.optional(v.object({ day: v.pipe(count, v.maxValue(LAST_DAY)), packed: v.string() })),
  ticks: count,
  /** The ticks after which the match stood paused. */
  pauses: v.array(count),
  /** Each action, with the number of ticks that had run before it. */
  actions: v.array(v.strictTuple([count, v.unknown()])),
})

export type Recording = v.InferOutput<typeof recordingSchema>

export const isRecording = (data: unknown): data is Recording => v.is(recordingSchema, data)

/** Call with a file's size before reading it, so that a huge one is never loaded. */
export function checkRecordingSize(bytes: number): void {
  const { megabytes } = RECORDING_LIMITS
  if (bytes > megabytes * 1024 * 1024) throw new Refusal(text.tooBig(megabytes))
}

function checkLength({ ticks, actions }: Recording): void {
  const limit = RECORDING_LIMITS
  if (ticks > limit.hours * 3600 * TICKS_PER_SECOND) throw new Refusal(text.tooLong(limit.hours))
  if (actions.length > limit.actions) throw new Refusal(text.tooManyActions(limit.actions))
}

function inOrder(ticks: number[], last: number): boolean {
  return ticks.every((tick, index) => tick <= (ticks[index + 1] ?? last))
}

function parseJson(content: string): unknown {
  // `trim` also removes the byte order mark that Notepad adds.
  const json = content.trim()
  if (json === '') throw new Refusal(text.empty)
  try {
    return JSON.parse(json)
  } catch {
    throw new Refusal(json.startsWith('{') ? text.damaged(text.brokenJson) : text.notARecording)
  }
}

/** Checks a file's shape and limits. Whether its actions make sense is up to `replay`. */
export function parseRecording(content: string): Recording {
  checkRecordingSize(content.length)
  const data = parseJson(content)
  if (!v.is(v.object({ format: version }), data)) throw new Refusal(text.notARecording)
  if (data.format > RECORDING_FORMAT) throw new Refusal(text.newer(text.format(data.format)))

  const parsed = v.safeParse(recordingSchema, data, { abortEarly: true })
  if (!parsed.success) {
    throw new Refusal(text.damaged(text.badField(v.getDotPath(parsed.issues[0]) ?? '')))
  }
  const recording = parsed.output
  checkLength(recording)
  const actionTicks = recording.actions.map(([tick]) => tick)
  if (!inOrder(actionTicks, recording.ticks) || !inOrder(recording.pauses, recording.ticks)) {
    throw new Refusal(text.damaged(text.outOfOrder))
  }
  return recording
}

/** Refuses to write what `parseRecording` would refuse to read. */
export function serializeRecording(recording: Recording): string {
  checkLength(recording)
  const content = `${JSON.stringify(recording)}\n`
  checkRecordingSize(content.length)
  return content
}
