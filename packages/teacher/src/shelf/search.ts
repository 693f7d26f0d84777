import { nameKey } from '@fliperama/classroom'
import {
  type BnccCode,
  bnccCodes,
  SKILLS,
  type Skill,
  skillsOfYear,
  UNITS,
  type Unit,
} from '@fliperama/curriculum'
import { ALIKE, TOPICS } from './topics.ts'

const CODES = bnccCodes()
const BY_CODE = new Map(CODES.map((one) => [one.code, one]))

const CODE = /EF ?\d\d ?[A-Z]{2} ?\d\d/gi
/** In a `nameKey`: "5º ano", or "EF05". */
const YEAR = /\b(?:(\d) ?o? ano|ef0(\d))\b/
const FILLERS = 'a as com da das de do dos e em na no o os ou para por um uma'.split(' ')

const singular = (word: string): string =>
  word
    .replace(/oes$/, 'ao')
    .replace(/ais$/, 'al')
    .replace(/ens$/, 'em')
    .replace(/(..)s$/, '$1')

const wordsIn = (words: string): string[] => nameKey(words).trim().split(' ').filter(Boolean)

/** Its words as they stand, for a half-typed plural, and in the singular. */
const formsIn = (words: string): string[] =>
  wordsIn(words).flatMap((word) => [word, singular(word)])

const topicsOf = ({ bncc }: Skill): string[] =>
  Object.entries(TOPICS).flatMap(([topic, codes]) =>
    bncc.some((code) => codes.includes(code)) ? topic : [],
  )

const SKILL_FORMS = SKILLS.map((skill) => formsIn([skill.title, ...topicsOf(skill)].join()))
const UNIT_FORMS = UNITS.map(formsIn)

/** What a word may begin with, to be what she meant by this one. */
function startsOf(typed: string): string[] {
  const word = singular(typed)
  return [word, ...(ALIKE.find((row) => row.some((start) => word.startsWith(start))) ?? [])]
}

/** A word may be half typed, but 7 is not the start of 75. */
const fits = (form: string, start: string): boolean =>
  /^\d/.test(start) ? form === start : form.startsWith(start)

const codeIn = (skill: Skill, year: number): string | undefined =>
  skill.bncc.find((code) => BY_CODE.get(code)?.year === year)

/** Each unit's skills. Those with a code of this year come first, in the codes' order. */
export function unitsOfYear(year: number): { unit: string; skills: Skill[] }[] {
  const placeOf = (skill: Skill): number => Number(codeIn(skill, year)?.slice(-2) ?? CODES.length)
  const skills = skillsOfYear(year).sort((one, other) => placeOf(one) - placeOf(other))
  const unitOf = (skill: Skill): string =>
    BY_CODE.get(codeIn(skill, year) ?? skill.bncc[0] ?? '')?.unit ?? UNITS[0]
  return UNITS.map((unit) => ({ unit, skills: skills.filter((skill) => unitOf(skill) === unit) }))
}

export interface Found {
  skills: Skill[]
  /** Nothing has all of her words, and these have the most. */
  isNear: boolean
  /** The matching codes that cannot be practised on a screen. */
  away: string[]
}

const skillsWith = (codes: BnccCode[]): Skill[] =>
  SKILLS.filter(({ bncc }) => codes.some(({ code }) => bncc.includes(code)))

const skillsOfUnit = (unit: Unit): Skill[] => skillsWith(CODES.filter((one) => one.unit === unit))

const awayAmong = (codes: BnccCode[]): string[] =>
  codes.filter(({ byQuestions }) => !byQuestions).map(({ code }) => code)

export const awayInYear = (year: number): string[] =>
  awayAmong(CODES.filter((code) => code.year === year))

function byCodes(parts: string[]): Found {
  const codes = CODES.filter(({ code }) => parts.some((part) => code.includes(part)))
  return { skills: skillsWith(codes), isNear: false, away: awayAmong(codes) }
}

function byWords(words: string[], among: Skill[]): Found {
  const telling = words.filter((word) => !FILLERS.includes(word))
  const wanted = (telling.length > 0 ? telling : words).map(startsOf)
  const hitsIn = (forms: string[] = []): number =>
    wanted.filter((starts) => starts.some((start) => forms.some((form) => fits(form, start))))
      .length
  const hitsOf = (skill: Skill): number => hitsIn(SKILL_FORMS[SKILLS.indexOf(skill)])
  const most = Math.max(1, ...among.map(hitsOf), ...UNIT_FORMS.map(hitsIn))
  const units = UNITS.filter((_, index) => hitsIn(UNIT_FORMS[index]) === most)
  const named = among.filter((skill) => hitsOf(skill) === most)
  const ofUnits = units.flatMap(skillsOfUnit)
  const skills = named.length > 0 ? named : among.filter((skill) => ofUnits.includes(skill))
  return { skills, isNear: skills.length > 0 && most < wanted.length, away: [] }
}

/** By the BNCC codes in a pasted text, by a part of one, or else by words and perhaps a year. */
export function search(typed: string): Found {
  const squeezed = (words: string): string => wordsIn(words).join('').toUpperCase()
  const codes = typed.match(CODE)
  if (codes) return byCodes(codes.map(squeezed))
  const part = squeezed(typed)
  if (/^(EF\d*(MA?)?|\d+MA|MA\d)\d*$/.test(part)) return byCodes([part])

  const key = nameKey(typed.replaceAll('%', ' porcentagem '))
  const [, spelt, coded] = key.match(YEAR) ?? []
  const year = Number(spelt ?? coded)
  const among = year ? skillsOfYear(year) : [...SKILLS]
  const words = wordsIn(key.replace(YEAR, ''))
  return words.length > 0 ? byWords(words, among) : { skills: among, isNear: false, away: [] }
}
