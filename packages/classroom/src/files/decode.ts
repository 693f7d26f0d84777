function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return 'utf-16be'
  return 'utf-8'
}

/** Text as Notepad and Excel save it in Brazil: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    // Without `stream`, Node 20 reads this encoding as Latin-1, and D’Ávila loses her apostrophe.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}
