import type { Run } from '../spreadsheets/sheet.ts'
import { excerptOf, LeftOut } from './found.ts'
import { text } from './text.ts'

const lettersOf = (plain: string, small: string): Map<string, string | undefined> =>
  new Map([...plain].map((letter, place) => [letter, small[place]]))

const SMALL = {
  sup: lettersOf('0123456789+-−–=() aoºª°nixykm®™', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ ªººª°ⁿⁱˣʸᵏᵐ®™'),
  sub: lettersOf('0123456789+-−–=() aeonix', '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ ₐₑₒₙᵢₓ'),
}

/** An exponent or an index in letters of its own, so that 2³ is never 23. */
export function shifted({ text: words, shift }: Run): string {
  if (!shift) return words
  const small = [...words.replace(/\s/g, ' ')].map((letter) => SMALL[shift].get(letter))
  if (small.includes(undefined)) throw new LeftOut(text.shifted(excerptOf(words)))
  return small.join('')
}
