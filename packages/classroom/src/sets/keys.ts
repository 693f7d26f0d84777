import { excerptOf, LeftOut, type Note } from './found.ts'
import { truthOf } from './kinds.ts'
import { text } from './text.ts'

// A key names its option by the option's text, by its letter or by its number. "2" may do both.

/** The places of the options that a key names, read in each way that it can be. */
export interface KeyReadings {
  key: string
  options: string[]
  byText?: number[]
  byLetter?: number[]
  byNumber?: number[]
  /** It says "letra B" or "B) Brasília", which can be nothing else. */
  isSure?: boolean
}

const LABEL = /^(?:letras?|alternativas?|op[çc][ãa]o|item) /i
const LETTER_AND_TEXT = /^\(?([a-j])(?:\)|\.| ?[-–:]| (?=\()) ?(.+)$/i
const BETWEEN_PLACES = /[\s,;/|&+>→-]+(?:e )?/
export const BETWEEN_TEXTS = /\s*[;|\n]\s*/

export const placeOfLetter = (letter: string): number => letter.toLowerCase().charCodeAt(0) - 97

const LIKENESSES: ((words: string) => unknown)[] = [
  (words) => words,
  (words) => words.toLowerCase().replace(/^[("“]|[)"”]?[.;]?$/g, ''),
  (words) => words.replace(/^R\$ ?/, '').replace(/^(\d+)(?:,0+|(,\d*[1-9])0+)$/, '$1$2'),
  (words) => truthOf(words) ?? words,
]

function placeOfText(words: string, options: string[]): number {
  for (const formOf of LIKENESSES) {
    const place = options.findIndex((option) => option && formOf(option) === formOf(words))
    if (place >= 0) return place
  }
  return -1
}

export function readingsOfKey(key: string, options: string[]): KeyReadings {
  const among = (places: number[]): number[] | undefined =>
    places.length > 0 && places.every((place) => options[place]) ? places : undefined
  const ofTexts = (parts: string[]) => among(parts.map((part) => placeOfText(part, options)))
  const byText =
    ofTexts([key]) ?? ofTexts(key.split(BETWEEN_TEXTS)) ?? ofTexts(key.split(/, | e | > /))

  const [, letter, rest = ''] = LETTER_AND_TEXT.exec(key.replace(LABEL, '')) ?? []
  if (letter && !byText && placeOfText(rest, options) === placeOfLetter(letter))
    return { key, options, byLetter: [placeOfLetter(letter)], isSure: true }

  const bare = key.replace(LABEL, '').replace(/[().ªº]/g, ' ')
  const parts = bare.split(/^[A-J]{2,8}$/.test(bare) ? '' : BETWEEN_PLACES).filter(Boolean)
  const areAll = (pattern: RegExp): boolean => parts.every((part) => pattern.test(part))
  const byLetter = areAll(/^[a-j]$/i) ? among(parts.map(placeOfLetter)) : undefined
  // "1/2", "-1" and "1.2" are numbers, and no list of places.
  const isCount = areAll(/^\d$/) && !/[/+-]|\.\d/.test(key)
  const byNumber = isCount ? among(parts.map((part) => Number(part) - 1)) : undefined
  return { key, options, byText, byLetter, byNumber, isSure: !byText && LABEL.test(key) }
}

/** What the keys that have only one reading show of how a whole column is written. */
export interface Habit {
  text: boolean
  letter: boolean
  number: boolean
  zero: boolean
}

export function habitOf(all: KeyReadings[]): Habit {
  const plain = all.filter(({ isSure }) => !isSure)
  return {
    text: plain.some(({ byText, byLetter, byNumber }) => byText && !byLetter && !byNumber),
    letter: plain.some(({ byText, byLetter }) => byLetter && !byText),
    number: plain.some(({ byText, byNumber }) => byNumber && !byText),
    zero: plain.some(({ key, byText }) => key === '0' && !byText),
  }
}

/** The places of the right options. Where the column's habit does not settle a doubt, nothing is guessed. */
export function placesOf(readings: KeyReadings, habit: Habit, note: Note): number[] {
  const { key, options, byText, byLetter, byNumber, isSure } = readings
  const byPlace = byLetter ?? byNumber
  if (!byPlace && !byText) throw new LeftOut(text.notAnOption(excerptOf(key)))
  if (!byPlace) return byText as number[]
  if (byNumber && habit.zero) throw new LeftOut(text.fromZero)
  if (isSure || byText?.join() === byPlace.join()) return byPlace

  const other = byPlace.map((place) => options[place]).join('; ')
  const isHabit = byLetter ? habit.letter : habit.number
  if (!byText) {
    // Among answers that are written out, a 2 beside 10, 20 and 30 may be a slip.
    if (byNumber && habit.text && options.some((option) => /^\d+$/.test(option)))
      note(text.maybePlace(key, other))
    return byPlace
  }
  if (isHabit === habit.text) throw new LeftOut(text.twoReadings(key, other))
  note(isHabit ? text.byPlace(key, other) : text.byText(key))
  return isHabit ? byPlace : byText
}

/** The options that are at these places, in that order, and the others. */
export const parted = (options: string[], places: number[]): [string[], string[]] => [
  [...new Set(places)].map((place) => options[place] as string),
  options.filter((option, place) => option && !places.includes(place)),
]

const MARK_BEFORE = /^(?:\*(?!\*)|[([] ?[x×✓✔*] ?[)\]]|[✓✔✅☑☒]\ufe0f?) ?(?=\S)/iu
const MARK_AFTER =
  / ?(?:\*|[([] ?(?:[x×✓✔*]|(?:resposta |alternativa )?(?:corret|cert)[ao]) ?[)\]]|[✓✔✅]\ufe0f?|(?:<-|←|[-–—]) ?(?:resposta )?correta)$/iu

/** An option without the mark that calls it right, such as * or (X). */
export function unmarked(option: string): { words: string; isMarked: boolean } {
  const bold = option.replace(/^(\*\*?)([^*]+)\1$/, '$2')
  const words = bold.replace(MARK_BEFORE, '').replace(MARK_AFTER, '')
  return words && words !== option ? { words, isMarked: true } : { words: option, isMarked: false }
}
