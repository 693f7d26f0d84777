/**
 * The sentences of a figure's text alternative that were not there before, so that a screen reader
 * does not go through a whole map at each step. If some only went away, it is all that is left.
 */
export function newsIn(alt: string, before: string): string {
  const old = `${before} `.split('. ')
  const fresh = `${alt} `.split('. ').filter((sentence) => !old.includes(sentence))
  return fresh.join('. ') || alt
}
