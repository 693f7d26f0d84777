import { SET_LIMITS } from '@fliperama/curriculum/sets'
import { format, getFormatInfo } from 'numfmt'
import type { Cell, Purpose, Row } from '../../spreadsheets/sheet.ts'
import { LeftOut, MOST_ENTRIES, type Note, tooMany } from '../found.ts'
import { shifted } from '../shifted.ts'
import { text } from '../text.ts'
import { brazilian, LONGEST_TEXT, tidy, written } from '../writing.ts'

/** A cell as the teacher saw it. */
export interface Shown {
  words: string
  /** She set the cell to hold text, so nothing in it is a formula or a mark. */
  isLiteral?: boolean
  isDate?: boolean
  /** Why its row cannot be used. */
  problem?: string
}

export interface ShownRow extends Row<Shown> {
  problem?: string
  /** To be noted if the row is used. */
  doubt?: string
}

export const BLANK: Shown = { words: '' }

const DAYS_TO_1904 = 1462
const DAYS_TO_1970 = 25_569
const DAY_MS = 86_400_000
const ERROR =
  /^(?:#(?:DIV\/0!|N\/[AD]|NOME\?|NAME\?|REF!|VALOR!|VALUE!|N[ÚU]M!|NULO!|ERROR!)|Err(?:o)?:\d{3})$/

export function shownOfText(raw: string): Shown {
  const words = tidy(raw.slice(0, LONGEST_TEXT + 1))
  if (words === '') return BLANK
  if (raw.length > LONGEST_TEXT) return { words, problem: text.tooLong(SET_LIMITS.letters.text) }
  return ERROR.test(words) ? { words, problem: text.cellError(words) } : { words }
}

function shownOfNumber(value: number, { format: code = 'General', from1904 }: Cell): Shown {
  const { type } = getFormatInfo(code)
  if (/^(general|@)$/i.test(code) || type === 'error') return { words: brazilian(value) }
  const isDate = type === 'date' || type === 'datetime'
  const shown = format(code, isDate && from1904 ? value + DAYS_TO_1904 : value, { locale: 'pt-BR' })
  return { ...shownOfText(shown), isDate }
}

function shownOf(cell: Cell): Shown {
  const { runs, type, format: code } = cell
  const stored = runs.map((run) => run.text).join('')
  if (type === 'unsolved') return { words: '=', problem: text.unsolved }
  if (type === 'boolean') return { words: stored === '1' ? 'VERDADEIRO' : 'FALSO' }
  if (type === 'number' && Number.isFinite(Number(stored)))
    return shownOfNumber(Number(stored), cell)
  // Only strict XLSX stores a date as "2024-02-01", and then it has a format.
  if (type === 'date' && code)
    return shownOfNumber(Date.parse(`${stored.replace('Z', '')}Z`) / DAY_MS + DAYS_TO_1970, cell)
  if (stored.length > LONGEST_TEXT) return shownOfText(stored)
  try {
    const words = runs.map(shifted).join('').replace(/\r\n?/g, '\n')
    if (code === '@' && words.trim()) return { words: words.trim(), isLiteral: true }
    return type === 'date' ? { ...shownOfText(words), isDate: true } : shownOfText(words)
  } catch (error) {
    if (error instanceof LeftOut) return { words: tidy(stored), problem: error.message }
    throw error
  }
}

export const FOR_QUESTIONS: Purpose<Shown> = {
  mostRows: MOST_ENTRIES,
  tooMany,
  wanted: text.wanted,
  blank: BLANK,
  contentOf: shownOf,
}

/** A day and a month alone are what a spreadsheet makes of a typed 1/2. */
const NO_YEAR = /^\d\d?[/-](?:\d\d?|\p{L}{3}\.?)$/u

export function wordsOf({ words, isLiteral, isDate, problem }: Shown, note: Note): string {
  if (problem) throw new LeftOut(problem)
  if (isDate && NO_YEAR.test(words)) note(text.asDate(words))
  return isLiteral ? words : written(words, note)
}

export const filledIn = ({ cells }: ShownRow): string[] => cells.flatMap(({ words }) => words || [])

export const isWide = (row: ShownRow): boolean => filledIn(row).length > 1
