import type { Input } from '@fliperama/curriculum'

/** Far longer than any answer. Past it the pupil is told, so no digit is dropped in silence. */
export const LONGEST_ENTRY = 24

const hasComma = (input: Input): boolean => input === 'decimal' || input === 'money'

/** The entry after one more key. */
export function withKey(entry: string, key: string, input: Input): string {
  // A space is also a game key. Only a mixed number needs one.
  if (key === ' ') return input === 'fraction' && /^\d+$/.test(entry) ? `${entry} ` : entry
  if (!hasComma(input) || (key !== ',' && key !== '.')) return entry + key
  // Many keypads have a point for the comma. A later one shows that it set off the thousands.
  return `${entry.replace(/^(\d{1,3}(?:\.\d{3})*),(\d{3})$/, '$1.$2')},`
}

/** As its box shows it. */
export function shownEntry(entry: string, input: Input): string {
  if (input === 'money') return `R$ ${entry || '?'}`
  if (input === 'percent') return `${entry || '?'}%`
  return entry.replace(/\/$/, '/?')
}
