import { isRecording, Refusal } from '@fliperama/game-loop'
import * as v from 'valibot'
import { text } from '../text.ts'
import { checksum, MEGABYTE } from './packing.ts'

// A results file and a backup are the same JSON around different data.

const VERSIONS = { results: 1, backup: 1 }
const MOST_MEGABYTES = { results: 50, backup: 400 }
export type FileKind = keyof typeof MOST_MEGABYTES

const envelope = v.object({
  fliperama: v.picklist(['results', 'backup']),
  version: v.pipe(v.number(), v.minValue(1)),
})

/** Call with a file's size before reading it, so that a huge one is never loaded. */
export function checkFileSize(kind: FileKind, bytes: number): void {
  if (bytes > MOST_MEGABYTES[kind] * MEGABYTE) throw new Refusal(text.tooBig(MOST_MEGABYTES[kind]))
}

export function seal(kind: FileKind, data: unknown): string {
  const json = JSON.stringify(data)
  return `{"fliperama":"${kind}","version":${VERSIONS[kind]},"check":"${checksum(json)}","data":${json}}\n`
}

export function parseJson(content = ''): unknown {
  try {
    return JSON.parse(content)
  } catch {
    return undefined
  }
}

export function unseal<Data>(kind: FileKind, schema: v.GenericSchema<Data>, content: string): Data {
  const json = content.trim()
  if (json === '') throw new Refusal(text.empty)
  const file = parseJson(json)
  if (file === undefined && /^{\s*"fliperama"/.test(json)) throw new Refusal(text.damaged)
  if (isRecording(file)) throw new Refusal(text.onlyARecording)
  if (!v.is(envelope, file)) throw new Refusal(text.notA[kind])
  if (file.fliperama !== kind) throw new Refusal(text.isA[file.fliperama])
  if (file.version > VERSIONS[kind]) throw new Refusal(text.newer)

  const { check, data } = file as { check?: unknown; data?: unknown }
  const parsed = v.safeParse(schema, data, { abortEarly: true })
  // Over the data and not the file's bytes, so that an editor's line endings and spaces do no harm.
  if (!parsed.success || check !== checksum(JSON.stringify(data))) throw new Refusal(text.damaged)
  return parsed.output
}
