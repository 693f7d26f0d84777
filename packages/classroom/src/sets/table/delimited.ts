import Papa from 'papaparse'
import { MOST_COLUMNS } from '../../spreadsheets/sheet.ts'
import { MOST_ENTRIES, tooMany } from '../found.ts'
import { optionOf } from '../numbered/lines.ts'
import { text } from '../text.ts'
import { filledIn, isWide, type ShownRow, shownOfText } from './cells.ts'
import { headerOf } from './headers.ts'

const DELIMITERS = ['\t', ';', '|', ',']
const MOST_LINES_IN_A_ROW = 40
const LISTED = /^\s*(?:[•·▪◦*-]|\w{1,3}[.)])\t(?=.*(?:[:?=] | [–—-] ))/
const SAMPLE_LINES = 100
const SAMPLE_LETTERS = 50_000

/** The records of a text, each with its line. One with a stray quote is taken as it is, and costs no other. */
function recordsOf(lines: string[], delimiter: string): { line: number; cells: string[] }[] {
  const records: { line: number; cells: string[] }[] = []
  for (let from = 0; from < lines.length; from++) {
    let [record = '', to] = [lines[from], from]
    if (!/[^\s;,|"]/.test(record)) continue
    let parsed = Papa.parse<string[]>(record, { delimiter, newline: '\n' })
    const isOpen = () => parsed.errors.length === 1 && parsed.errors[0]?.code === 'MissingQuotes'
    while (isOpen() && to < from + MOST_LINES_IN_A_ROW && to + 1 < lines.length) {
      record += `\n${lines[++to]}`
      parsed = Papa.parse<string[]>(record, { delimiter, newline: '\n' })
    }
    const cells = parsed.errors.length === 0 ? parsed.data[0] : lines[from]?.split(delimiter)
    if (records.push({ line: from + 1, cells: cells ?? [] }) > MOST_ENTRIES) throw tooMany()
    if (parsed.errors.length === 0) from = to
  }
  return records
}

/** A table as Markdown writes it has a rule under its header. */
const isRule = (cells: string[]): boolean => cells.every((cell) => /^ ?:?-{3,}:? ?$|^$/.test(cell))

const split = (lines: string[], delimiter: string): ShownRow[] =>
  recordsOf(lines, delimiter)
    .filter(({ cells }) => !isRule(cells))
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, MOST_COLUMNS).map(shownOfText) }))

/** Where a row that starts with "a)" is followed by one with "b)", as the options of a test are. */
function firstOptions(rows: ShownRow[]): number {
  const places = rows.map(({ cells, line }) => optionOf(cells[0]?.words ?? '', line, 0)?.place)
  const first = places.findIndex((place, at) => place === 0 && places[at + 1] === 1)
  return first < 0 ? Infinity : first
}

export interface Delimiter {
  sign: string
  isHeaded: boolean
  /** No person writes a sentence so: a tab, or a comma with no space after it. */
  isPlain: boolean
  /** Nearly every row has three cells or more, or it has a header, and no options come first: it is no test. */
  isEven: boolean
}

export function delimiterOf(lines: string[]): Delimiter | undefined {
  const sample = lines.slice(0, SAMPLE_LINES).join('\n').slice(0, SAMPLE_LETTERS).split('\n')
  const tables = DELIMITERS.map((sign) => ({ sign, rows: split(sample, sign) }))
  const headed = tables.find(({ rows }) => (headerOf(rows)?.index ?? Infinity) < firstOptions(rows))
  if (headed) return { sign: headed.sign, isHeaded: true, isPlain: true, isEven: true }
  const wide = tables.find(({ rows }) => rows.filter(isWide).length * 2 >= Math.max(1, rows.length))
  if (!wide) return undefined
  const { sign, rows } = wide
  const tight = new RegExp(`[?"] ?[${sign}]|\\D[${sign}]\\S|[${sign}][^\\s\\d]|;\\d|[\t|]`)
  // A word processor puts a tab after a list's bullet or number.
  const holding = sample.filter((line) => line.includes(sign))
  const isPlain =
    holding.filter((line) => tight.test(line.replace(LISTED, ''))).length * 2 > holding.length
  const isEven =
    isPlain &&
    firstOptions(rows) === Infinity &&
    rows.filter((row) => filledIn(row).length > 2).length > rows.length * 0.8
  return { sign, isHeaded: false, isPlain, isEven }
}

/** Where commas part the columns, one in a number or a sentence adds a column to its row. */
function withCommaChecks(rows: ShownRow[]): ShownRow[] {
  const header = headerOf(rows)
  const widths = rows.filter(isWide).map(({ cells }) => cells.length)
  const usual = (header && rows[header.index]?.cells.length) ?? Math.min(...widths)
  return rows.map((row) => {
    if (!row.cells.slice(usual).some(({ words }) => words)) return row
    if (header) return { ...row, problem: text.extraComma }
    const decimal = /\d+,\d+/.exec(filledIn(row).join())?.[0]
    return decimal ? { ...row, doubt: text.maybeDecimal(decimal) } : row
  })
}

export function rowsOfLines(lines: string[], sign: string): ShownRow[] {
  const rows = split(lines, sign)
  return sign === ',' ? withCommaChecks(rows) : rows
}
