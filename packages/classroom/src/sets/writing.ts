import { SET_LIMITS } from '@fliperama/curriculum/sets'
import { LeftOut, type Note } from './found.ts'
import { shifted } from './shifted.ts'
import { withoutTex } from './tex.ts'
import { text } from './text.ts'

/** Past any limit, whatever its spaces and formulas shrink to. */
export const LONGEST_TEXT = SET_LIMITS.letters.text * 5

const DIGITS = new Intl.NumberFormat('pt-BR', { useGrouping: false, maximumSignificantDigits: 15 })
const MARKUP = /<\/(?:p|b|i|u|em|strong|span|div)>|<br ?\/?>|\\(?:[dt]?frac|times|div|sqrt)\b/i

export function checkLength(words: string): void {
  if (words.length > LONGEST_TEXT) throw new LeftOut(text.tooLong(SET_LIMITS.letters.text))
}

/** Without invisible signs, doubled spaces and empty lines. */
export const tidy = (words: string): string =>
  words
    .normalize()
    .replace(/[^\P{Cf}\u200d]/gu, '')
    .split('\n')
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean)
    .join('\n')

export const oneLine = (words: string): string => tidy(words).replaceAll('\n', ' ')

/** Text that is not HTML. Only an exponent, an index or a formula is rewritten, with a note. */
export function written(words: string, note: Note): string {
  checkLength(words)
  const small = words.replace(/<(su[pb])>([^<]*)<\/\1>/gi, (whole, tag: string, inside: string) => {
    const letters = shifted({ text: inside, shift: tag.toLowerCase() === 'sup' ? 'sup' : 'sub' })
    note(text.rewritten(whole, letters))
    return letters
  })
  const plain = tidy(withoutTex(small, note))
  if (MARKUP.test(plain)) note(text.rawMarkup)
  return plain
}

/** For comparing a heading or a keyword: small letters and digits, with no accents. */
export const keywordOf = (words: string): string =>
  words
    .slice(0, 100)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim()

/** With a comma, and with no groups, exponent or noise of binary fractions: it can be read in only one way. */
export const brazilian = (value: number): string => DIGITS.format(value)
