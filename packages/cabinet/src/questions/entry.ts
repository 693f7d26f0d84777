import type { Input } from '@fliperama/curriculum'

/** Far longer than any answer. Past it the pupil is told, so no digit is dropped in silence. */
export const MOST_KEYS = 24

/** The entry after one more key. */
export function withKey(entry: string, key: string, input: Input): string {
  if (key === '-') return entry.startsWith('−') ? entry.slice(1) : `−${entry}`
  // A space is also a game key. Only a mixed number needs one.
  if (key === ' ') return input === 'fraction' && /^−?\d+$/.test(entry) ? `${entry} ` : entry
  if (input === 'time') return entry + (/\d/.test(key) ? key : ':')
  return key === 'h' || key === ':' ? entry : entry + key
}

/** As its box shows it. */
export function shownEntry(entry: string, input: Input): string {
  if (input === 'money') return `R$ ${entry || '?'}`
  if (input === 'percent') return `${entry || '?'}%`
  return entry.replace(/\/$/, '/?')
}
