import { detect } from 'chardet'

const SAMPLE_BYTES = 8192

const KINDS = { 'PK\x03\x04': 'zip', '\xd0\xcf\x11\xe0': 'old-office', '%PDF': 'pdf' } as const

/** By its first bytes, since a file's name may say anything. */
export const kindOf = (bytes: Uint8Array): (typeof KINDS)[keyof typeof KINDS] | undefined =>
  KINDS[String.fromCharCode(...bytes.subarray(0, 4)) as keyof typeof KINDS]

/** A text file's text, or nothing when its encoding has no decoder. */
export function decoded(bytes: Uint8Array): string | undefined {
  // chardet takes half a second over 2 MB, and only what is near an accent tells it anything.
  const accent = bytes.findIndex((byte) => byte > 127)
  const sample = bytes.subarray(Math.max(0, accent - SAMPLE_BYTES), accent + SAMPLE_BYTES)
  try {
    const decoder = new TextDecoder(detect(sample) ?? undefined)
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and D’Ávila loses her apostrophe.
    const content = decoder.decode(bytes, { stream: true }) + decoder.decode()
    // Some DOS programs end a file with Ctrl-Z.
    return content.replace('\x1a', '')
  } catch {
    // No decoder has UTF-32, which is also chardet's answer for a file with only a line break.
    return undefined
  }
}

/** As a file that is not text does. */
export const hasControls = (content: string): boolean => /[^\P{Cc}\t\n\r\f\x80-\x9f]/u.test(content)
