import { Refusal } from '@fliperama/game-loop'
import Papa from 'papaparse'
import { MOST_COLUMNS } from '../spreadsheets/sheet.ts'
import { columnsHeaded } from './headers.ts'
import { HEADER_WITHIN_ROWS } from './layouts.ts'
import { type Line, rowsOfLines, rowsOfSentences, withoutStamps } from './prose.ts'
import { cellOf, checkRowCount, mostly, type Row } from './rows.ts'
import { rosterText } from './text.ts'

const DELIMITERS = ['\t', ';', '|', ',']

const SAMPLE_LINES = 100

interface Table {
  delimiter: string
  rows: Row[]
  badQuoteLine?: number
}

function split(content: string, delimiter: string): Table {
  const { data, errors } = Papa.parse<string[]>(content, { delimiter, newline: '\n' })
  const rows: Row[] = []
  data.forEach((cells, index) => {
    if (cells.some((cell) => cell.trim()))
      rows.push({ line: index + 1, cells: cells.slice(0, MOST_COLUMNS).map(cellOf) })
  })
  return { delimiter, rows, badQuoteLine: errors[0] && (errors[0].row ?? 0) + 1 }
}

const isWide = ({ cells }: Row): boolean => cells.length > 1

/** The rows at the top that have a header such as "Nome". */
const headersOf = ({ rows }: Table): Row[] =>
  rows.slice(0, HEADER_WITHIN_ROWS).filter((row) => columnsHeaded(row, 'name', 'civil').length > 0)

/** Papa's own guess fails under a title, and on a plain list with a comma in one name. */
function delimiterOf(lines: Line[]): string | undefined {
  const sample = lines
    .slice(0, SAMPLE_LINES)
    .map(({ text }) => text)
    .join('\n')
  const tables = DELIMITERS.filter((one) => sample.includes(one)).map((one) => split(sample, one))
  const headed = tables.find((table) => headersOf(table).some(isWide))
  if (headed) return headed.delimiter
  // Under a lone "Nome", "Souza, Ana" is one name.
  const isOneColumn = (table: Table) => table.delimiter === ',' && headersOf(table).length > 0
  const wide = tables.filter((table) => mostly(table.rows, isWide) && !isOneColumn(table))
  return (wide.find(({ badQuoteLine }) => !badQuoteLine) ?? wide[0])?.delimiter
}

function rowsOfTable(table: Table): Row[] {
  if (table.badQuoteLine) throw new Refusal(rosterText.badQuotes(table.badQuoteLine), 'bad-quotes')
  const header = table.delimiter === ',' && headersOf(table).find(isWide)
  const overflowing =
    header &&
    table.rows.find(
      ({ line, cells }) => line > header.line && cells.slice(header.cells.length).some(Boolean),
    )
  if (overflowing) throw new Refusal(rosterText.extraComma(overflowing.line), 'extra-comma')
  return table.rows
}

function linesOf(content: string): Line[] {
  const lines: Line[] = []
  content.split('\n').forEach((text, index) => {
    if (/[^\s;,|"]/.test(text)) checkRowCount(lines.push({ line: index + 1, text }))
  })
  return lines
}

const unquoted = (line: string): string =>
  /^".*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line

/** The rows that have anything in them. */
export function rowsOfText(raw: string): Row[] {
  const content = withoutStamps(raw.replace(/\r\n?/g, '\n').replace(/^\ufeff?("?sep=.*)?/, ''))
  const lines = linesOf(content)
  const trimmed = lines.map(({ line, text }) => ({ line, text: text.trim() }))
  const sentences = rowsOfSentences(trimmed)
  if (sentences) return sentences
  const delimiter = delimiterOf(lines)
  if (delimiter) return rowsOfTable(split(content, delimiter))
  return rowsOfLines(trimmed.map(({ line, text }) => ({ line, text: unquoted(text) })))
}
