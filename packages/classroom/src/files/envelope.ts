import { setFormat } from '@fliperama/curriculum/sets'
import { defineFormat, type Format, isRecording, Refusal } from '@fliperama/game-loop'
import * as v from 'valibot'
import { backupSchema } from '../saved-set.ts'
import { backup, sent } from '../schemas.ts'
import { text } from '../text.ts'
import { checksum, MEGABYTE } from './packing.ts'

// A results file, a backup and a set of questions are the same JSON around different data. See docs/formats.md.

export const FORMATS = {
  results: defineFormat(v.array(sent)),
  // Version 1 had no sets.
  backup: defineFormat(backupSchema, backup),
  set: setFormat,
}
const MOST_MEGABYTES = { results: 50, backup: 400, set: 25 }
type FileKind = keyof typeof FORMATS

const envelope = v.object({
  fliperama: v.picklist(['results', 'backup', 'set']),
  version: v.number(),
  check: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
})

export const damaged = (): Refusal => new Refusal(text.damaged, 'damaged')

/** Call before reading a file, so that a huge one is never loaded. */
export function checkFileSize(kind: FileKind, { size }: Blob): void {
  const most = MOST_MEGABYTES[kind]
  if (size > most * MEGABYTE) throw new Refusal(text.tooBig(most), 'too-big')
}

/** Takes the data's JSON in pieces. Each piece leaves this page's memory as it becomes a blob. */
export async function writeFile(
  kind: FileKind,
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<Blob> {
  const blobs: Blob[] = []
  let check = checksum('')
  for await (const piece of pieces) {
    check = checksum(piece, check)
    blobs.push(new Blob([piece]))
  }
  const head = `{"fliperama":"${kind}","version":${FORMATS[kind].version},"check":"${check}","data":`
  return new Blob([head, ...blobs, '}\n'], { type: 'application/json' })
}

/** `file` is the parsed JSON, if it is JSON. `start` is the start of its text. */
export function openEnvelope(kind: FileKind, file: unknown, start: string) {
  if (start.trim() === '') throw new Refusal(text.empty, 'empty')
  if (file === undefined && /^\s*{\s*"fliperama"/.test(start)) throw damaged()
  if (isRecording(file)) throw new Refusal(text.onlyARecording, 'wrong-kind')
  if (!v.is(envelope, file)) throw new Refusal(text.notA[kind], 'wrong-kind')
  if (file.fliperama !== kind) throw new Refusal(text.isA[file.fliperama], 'wrong-kind')
  return file
}

export function upgraded<Data>(format: Format<Data>, data: unknown, version: number): Data {
  const reading = format.read(data, version)
  if (reading.found === 'data') return reading.data
  throw reading.found === 'newer' ? new Refusal(text.newer, 'newer') : damaged()
}
