import { nameKey } from '@fliperama/classroom'
import { bnccCodes, SKILLS, type Skill, skillsOfYear, UNITS } from '@fliperama/curriculum'

const CODES = bnccCodes()
const BY_CODE = new Map(CODES.map((one) => [one.code, one]))
const PRACTISED = new Set(SKILLS.flatMap(({ bncc }) => bncc))

/** A teacher who types a word that begins like one of these also means the others in its row. */
const ALIKE = [
  ['adic', 'soma', 'juntar'],
  ['subtra', 'tirar'],
  ['multiplic', 'vezes'],
  ['divisao', 'dividir', 'repartir'],
  ['dinheiro', 'monetario', 'centavo', 'troco'],
  ['porcent', 'percent'],
  ['problema', 'historia'],
  ['sequencia', 'padrao'],
  ['contagem', 'contar'],
  ['igualdade', 'equacao'],
]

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

const FORMS = new Map(SKILLS.map((skill) => [skill, formsIn([skill.title, ...skill.bncc].join())]))

/** What a word may begin with, to be what she meant by this one. */
function startsOf(typed: string): string[] {
  const word = singular(typed)
  return [word, ...(ALIKE.find((row) => row.some((start) => word.startsWith(start))) ?? [])]
}

const codeIn = (skill: Skill, year: number): string | undefined =>
  skill.bncc.find((code) => BY_CODE.get(code)?.year === year)

/** Every unit, with or without skills. Those with a code of this year come first, in the codes' order. */
export function unitsOfYear(year: number): { unit: string; skills: Skill[] }[] {
  const placeOf = (skill: Skill): number => Number(codeIn(skill, year)?.slice(-2) ?? CODES.length)
  const skills = skillsOfYear(year).sort((one, other) => placeOf(one) - placeOf(other))
  const unitOf = (skill: Skill): string =>
    BY_CODE.get(codeIn(skill, year) ?? skill.bncc[0] ?? '')?.unit ?? UNITS[0]
  return UNITS.map((unit) => ({ unit, skills: skills.filter((skill) => unitOf(skill) === unit) }))
}

export interface Found {
  skills: Skill[]
  /** The matching codes that no skill practises: not yet, or not on a screen. */
  toCome: string[]
  away: string[]
}

/** By the words of a title, or else by any part of a BNCC code, or by a unit's name. */
export function search(typed: string): Found {
  const words = wordsIn(typed)
  const wanted = words.map(startsOf)
  const hasAll = (forms: string[] = []): boolean =>
    wanted.every((starts) => starts.some((start) => forms.some((form) => form.startsWith(start))))
  const titled = SKILLS.filter((skill) => hasAll(FORMS.get(skill)))
  const units = titled.length > 0 ? [] : UNITS.filter((unit) => hasAll(formsIn(unit)))
  const part = words.join('').toUpperCase()
  const isCode = /[A-Z]/.test(part) && /\d/.test(part)
  const codes = CODES.filter(({ code, unit }) =>
    isCode ? code.includes(part) : units.includes(unit),
  )
  const names = new Set(codes.map(({ code }) => code))
  const missing = codes.filter(({ code }) => !PRACTISED.has(code))
  return {
    skills: SKILLS.filter(
      (skill) => titled.includes(skill) || skill.bncc.some((code) => names.has(code)),
    ),
    toCome: missing.filter(({ byQuestions }) => byQuestions).map(({ code }) => code),
    away: missing.filter(({ byQuestions }) => !byQuestions).map(({ code }) => code),
  }
}
