import { detect } from 'chardet'

const SAMPLE_BYTES = 8192

const KINDS = { 'PK\x03\x04': 'zip', '\xd0\xcf\x11\xe0': 'old-office', '%PDF': 'pdf' } as const

/** By its first bytes, since a file's name may say anything. */
export const kindOf = (bytes: Uint8Array): (typeof KINDS)[keyof typeof KINDS] | undefined =>
  KINDS[String.fromCharCode(...bytes.subarray(0, 4)) as keyof typeof KINDS]

/** For names, which may come from any country. */
export function anyEncoding(bytes: Uint8Array): string | undefined {
  // chardet takes half a second over 2 MB, and only what is near an accent tells it anything.
  const accent = bytes.findIndex((byte) => byte > 127)
  return (
    detect(bytes.subarray(Math.max(0, accent - SAMPLE_BYTES), accent + SAMPLE_BYTES)) ?? undefined
  )
}

/** The ways in which a computer in Brazil saves text. Among all, a short file's "ã" is often taken for "ă". */
export function brazilianEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const asUtf8 = new TextDecoder().decode(bytes)
  const isUtf8 = !asUtf8.includes('\ufffd') || /[à-ú]/.test(asUtf8)
  return isUtf8 ? 'utf-8' : 'windows-1252'
}

/** A text file's text, or nothing when its encoding has no decoder. */
export function decoded(bytes: Uint8Array, encoding?: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding)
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
