import type { Own } from '../question.ts'
import { type Reading, readingsOf } from '../reading.ts'
import type { SetQuestion } from './set.ts'
import { text } from './text.ts'

// Marking what a pupil typed for a teacher's own question.

type Marking = Pick<Own, 'mark' | 'causeOf'>
type Exact = Pick<Reading, 'top' | 'bottom'>

const SIGN = /^\s*([-−–+]?)/

/** As `readingsOf`, with a sign. */
export function numbersIn(written: string): Exact[] {
  const sign = /^\s*[-−–]/.test(written) ? -1n : 1n
  return readingsOf(written.replace(SIGN, '')).map(({ top, bottom }) => ({
    top: sign * top,
    bottom,
  }))
}

export const isNumber = (words: string): boolean => /\d/.test(words) && numbersIn(words).length > 0

const size = (value: bigint): bigint => (value < 0n ? -value : value)

export function numberMarking({ right, tolerance }: SetQuestion): Marking {
  const [slack = { top: 0n, bottom: 1n }] = numbersIn(tolerance ?? '')
  const keys = right.flatMap((key) => numbersIn(key).slice(0, 1))
  const isNear = (key: Exact, { top, bottom }: Exact): boolean =>
    size(top * key.bottom - key.top * bottom) * slack.bottom <=
    size(slack.top) * bottom * key.bottom
  // "1.250" may be a decimal typed with a point, unless the key is whole.
  const fits = (readings: Exact[]): boolean =>
    keys.some((key) =>
      readings.slice(0, key.top % key.bottom === 0n ? 1 : 2).some((one) => isNear(key, one)),
    )
  return {
    mark(given) {
      const readings = numbersIn(given)
      if (readings.length === 0) return 'unreadable'
      return fits(readings) ? 'right' : 'wrong'
    },
    causeOf: (given) =>
      fits(numbersIn(given).map(({ top, bottom }) => ({ top: -top, bottom })))
        ? text.sign
        : undefined,
  }
}

/** Without what a keyboard adds or swaps by itself: spaces around, curled quotes, long dashes, a full stop. */
const tidy = (words: string): string =>
  words
    .normalize('NFC')
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(\p{L}) ?\.$/u, '$1')

/** Two texts with the same spelling are one answer. Accents and spaces count, and case does not. */
export const spellingOf = (words: string): string => tidy(words).toLowerCase()

const SLIPS: [string, (words: string) => string][] = [
  [text.capital, spellingOf],
  [text.accent, (words) => spellingOf(words).normalize('NFD').replace(/\p{M}/gu, '')],
  [text.spacing, (words) => spellingOf(words).replace(/[ -]/g, '')],
]

/** Case counts only where she lists the same word, in another case, as wrong. */
export function wordMarking({ right, wrong }: SetQuestion): Marking {
  const spellings = right.map(spellingOf)
  const formOf = wrong.some((word) => spellings.includes(spellingOf(word))) ? tidy : spellingOf
  const isRightAs = (form: (words: string) => string, given: string): boolean =>
    right.some((word) => form(word) === form(given))
  return {
    mark(given) {
      if (given.trim() === '') return 'unreadable'
      return isRightAs(formOf, given) ? 'right' : 'wrong'
    },
    causeOf: (given) => SLIPS.find(([, form]) => isRightAs(form, given))?.[0],
  }
}
