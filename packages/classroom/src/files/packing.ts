import { type MatchRecord, parseRecording, type Recording, Refusal } from '@fliperama/game-loop'
import { deflateSync, Inflate, strToU8 } from 'fflate'
import { text } from '../text.ts'

export const MEGABYTE = 1024 * 1024
const MOST_UNPACKED_BYTES = 2 * MEGABYTE
/** Deflate gives at most a thousand bytes for one, so a slice this small cannot overshoot a limit by much. */
const SLICE_BYTES = 4096

/** FNV-1a, which detects damage and stops no forger. `before` is the checksum of the text so far. */
export function checksum(content: string, before?: string): string {
  let hash = before ? Number.parseInt(before, 36) : 0x811c9dc5
  for (let index = 0; index < content.length; index++)
    hash = Math.imul(hash ^ content.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(36)
}

export function pushInSlices(
  bytes: Uint8Array,
  stream: { push(slice: Uint8Array, last: boolean): void },
): void {
  for (let from = 0; from < bytes.length; from += SLICE_BYTES) {
    stream.push(bytes.subarray(from, from + SLICE_BYTES), from + SLICE_BYTES >= bytes.length)
  }
}

/** JSON, deflated, in the letters that an address can hold. */
export function pack(data: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(data)), { level: 9 })
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

/** The JSON's text, or nothing if it is damaged or has more than `most` letters. */
export function unpack(packed: string, most = MOST_UNPACKED_BYTES): string | undefined {
  const decoder = new TextDecoder()
  let json = ''
  const inflate = new Inflate((bytes) => {
    json += decoder.decode(bytes, { stream: true })
    if (json.length > most) throw new RangeError('Too big')
  })
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'))
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0))
    pushInSlices(bytes, inflate)
    return json
  } catch {
    return undefined
  }
}

/** A record that is ready for its way to a teacher. */
export const withRecording = (record: MatchRecord, recording?: Recording): MatchRecord =>
  recording ? { ...record, recording: pack(recording) } : record

export function unpackRecording(packed?: string): Recording {
  const json = packed && unpack(packed)
  if (!json) throw new Refusal(text.noRecording, 'not-found')
  return parseRecording(json)
}
