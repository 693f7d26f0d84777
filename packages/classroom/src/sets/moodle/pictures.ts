import { bytesOfBase64 } from '../base64.ts'
import { type Embedded, embeddedOf, excerptOf, type Note } from '../found.ts'
import { text } from '../text.ts'
import type { Plain, Rich } from './html.ts'

export function nameIn(src: string): string {
  const [path = ''] = src.split('?', 1)
  const name = src.startsWith('data:')
    ? src.slice(5, 20).replace(/;.*/, '').replace('/', '.')
    : path.slice(path.lastIndexOf('/') + 1)
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

/** The first picture that came in the file. Nothing is fetched, so one at an address is missing. */
export function pictureOf(
  { files }: Rich,
  pictures: Plain['pictures'],
  note: Note,
): Embedded | undefined {
  let embedded: Embedded | undefined
  for (const { src, alt } of pictures) {
    const name = excerptOf(nameIn(src))
    const inline = /^data:image\/[\w+]+;base64,/.exec(src)
    const base64 = inline ? src.slice(inline[0].length) : files?.get(nameIn(src))
    const bytes = embedded || !base64 ? undefined : bytesOfBase64(base64)
    if (bytes) embedded = embeddedOf(name, bytes, alt)
    else note(embedded ? text.extraPicture(name) : text.missingPicture(name))
  }
  return embedded
}
