import type { Findings } from '../found.ts'
import { readingsOfKey, unmarked } from '../keys.ts'
import { text } from '../text.ts'
import { isWide, type ShownRow } from './cells.ts'
import { columnsOf, type Header, type Role, type Roles } from './headers.ts'

/** The columns that have a role. */
export type Layout = (role: Role) => number[]

const wordsAt = ({ cells }: ShownRow, column: number): string => cells[column]?.words ?? ''

const widthOf = (rows: ShownRow[]): number =>
  rows.reduce((width, { cells }) => Math.max(width, cells.length), 0)

const usedColumns = (rows: ShownRow[]): number[] =>
  [...Array(widthOf(rows)).keys()].filter((column) => rows.some((row) => wordsAt(row, column)))

/** Under "Resposta", "Alternativa 1" and "Alternativa 2" may hold only the wrong ones. */
function lacksKeys(rows: ShownRow[], layout: Layout): boolean {
  const [key] = layout('key')
  const readings = rows.flatMap((row) => {
    const options = layout('option').map((column) => wordsAt(row, column))
    const words = key === undefined ? '' : wordsAt(row, key)
    return words && options.some(Boolean) ? readingsOfKey(words, options) : []
  })
  const isNamed = readings.some(({ key, byText }) => byText || /^[a-j]$/i.test(key))
  const unread = readings.filter(({ key, byLetter }) => !byLetter && !/^\d(?:\W+\d)*$/.test(key))
  return !isNamed && readings.length > 1 && unread.length * 2 > readings.length
}

export function headedLayout(rows: ShownRow[], header: Header, findings: Findings): Layout {
  const [top, ...body] = rows.slice(header.index) as [ShownRow, ...ShownRow[]]
  const roles = [...header.roles]
  const spare = usedColumns(body).filter((column) => !roles[column])
  const last = roles.reduce((at, role, column) => (role ? column : at), 0)
  // "Erradas" often heads several columns, and "Pergunta" and "Resposta" may be all that she headed.
  const runsOn = roles[last] === 'key' && !roles.includes('option') ? 'wrong' : roles[last]
  const unheaded = spare.filter((column) => column > last && !wordsAt(top, column))
  if ((runsOn === 'wrong' || runsOn === 'wrongs' || runsOn === 'option') && unheaded.length > 0) {
    for (const column of unheaded) roles[column] = runsOn
    if (runsOn !== 'option') findings.note(text.unheadedWrong)
  }
  const unused = spare.filter((column) => !roles[column])
  if (unused.length > 0)
    findings.note(text.unusedColumns(unused.map((at) => wordsAt(top, at) || `${at + 1}ª`)))
  if (!lacksKeys(body, columnsOf(roles, top))) return columnsOf(roles, top)
  findings.note(text.optionsAreWrong)
  return columnsOf(roles.map((role) => (role === 'option' ? 'wrong' : role)))
}

function isRowNumber(rows: ShownRow[], [first = 0, second = 0, third]: number[]): boolean {
  const counts = rows.every(
    (row, index) =>
      /^\d+[.)]?$/.test(wordsAt(row, first)) &&
      Number.parseInt(wordsAt(row, first), 10) === index + 1,
  )
  // "1; um; dois" is a question too, but its answer is no question.
  const asks = rows.some((row) => /[?:]$| .* /.test(wordsAt(row, second)))
  return third !== undefined && rows.length > 1 && counts && asks
}

/** Most rows end in the letter or the number of one of their options, or in one of them again. */
function endsInKey(rows: ShownRow[], columns: number[]): boolean {
  const keyed = rows.filter((row) => {
    const all = columns.map((column) => wordsAt(row, column))
    const [key = '', options] = [all.pop(), all.filter(Boolean)]
    if (/^[a-e]$/i.test(key)) return options.every((option) => !/^\p{L}$/u.test(option))
    const isPlace = /^[1-5]$/.test(key) && options.every((option) => !/\d/.test(option))
    return rows.length > 1 && (isPlace || options.includes(key))
  })
  return columns.length > 2 && keyed.length * 2 > rows.length
}

/** Question, right answer and wrong answers, unless the rows show otherwise. */
export function plainLayout(all: ShownRow[], findings: Findings): Layout {
  const rows = all.filter(isWide)
  const columns = usedColumns(rows)
  if (isRowNumber(rows, columns)) {
    columns.shift()
    findings.note(text.numberedRows)
  }
  const [asked = 0, ...answers] = columns
  const isMarked = (row: ShownRow): boolean =>
    answers.length > 1 && answers.some((column) => unmarked(wordsAt(row, column)).isMarked)
  const hasMarks = rows.filter(isMarked).length * 2 > rows.length
  const keyIsLast = !hasMarks && endsInKey(rows, answers)
  if (keyIsLast) findings.note(text.lastIsKey)
  const roles: Roles = []
  roles[asked] = 'text'
  for (const column of answers) roles[column] = hasMarks || keyIsLast ? 'option' : 'wrong'
  if (!hasMarks) roles[(keyIsLast ? answers.pop() : answers[0]) ?? asked + 1] = 'key'
  return columnsOf([...roles])
}
