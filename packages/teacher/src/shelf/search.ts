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

function hasWord(title: string, typed: string): boolean {
  const wanted = singular(typed)
  const row = ALIKE.find((starts) => starts.some((start) => wanted.startsWith(singular(start))))
  return wordsIn(title).some((word) =>
    [wanted, ...(row ?? [])].some(
      (start) => word.startsWith(start) || singular(word).startsWith(start),
    ),
  )
}

const codeIn = (skill: Skill, year: number): string | undefined =>
  skill.bncc.find((code) => BY_CODE.get(code)?.year === year)

/** Every unit, with or without skills. Those that only review an earlier year's code come last. */
export function unitsOfYear(year: number): { unit: string; skills: Skill[] }[] {
  const isReview = (skill: Skill): number => Number(!codeIn(skill, year))
  const skills = skillsOfYear(year).sort((one, other) => isReview(one) - isReview(other))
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
  const hasAll = (title: string): boolean => words.every((word) => hasWord(title, word))
  const titled = SKILLS.filter(({ title, bncc }) => hasAll([title, ...bncc].join(' ')))
  const part = words.join('').toUpperCase()
  const isCode = /[A-Z]/.test(part) && /\d/.test(part)
  const codes = CODES.filter(({ code, unit }) =>
    isCode ? code.includes(part) : titled.length === 0 && hasAll(unit),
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
