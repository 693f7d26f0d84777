import { Parser } from 'htmlparser2'
import { MOST_COLUMNS, rowGatherer } from '../spreadsheets/sheet.ts'
import { cellOf, checkRowCount, FOR_NAMES, type Row } from './rows.ts'

// School systems save a page and call it ".xls". Its tags are often left open, and its tables put one
// inside another, so each <tr> starts a row and each <td> a cell, wherever it is.

interface Cell {
  text: string
  columns: number
  rows: number
}

const SPACED = ['br', 'p', 'div']

/** The parser's time grows with the square of the tags left open, so it tracks only those that hold a cell's text. */
class TableParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return !['table', 'td', 'th'].includes(name)
  }
}

function tableIn(page: string): { cells: Cell[]; hidden: boolean }[] {
  const rows: ReturnType<typeof tableIn> = []
  let cell: Cell | undefined
  let tables = 0
  new TableParser({
    onopentag(name, { style = '', hidden, colspan, rowspan }) {
      if (name === 'table') checkRowCount(++tables)
      else if (name === 'tr') {
        checkRowCount(rows.length)
        rows.push({ cells: [], hidden: hidden !== undefined || /display: ?none/i.test(style) })
      } else if (name === 'td' || name === 'th') {
        cell = { text: '', columns: Number(colspan) || 1, rows: Number(rowspan) || 1 }
        rows[rows.length - 1]?.cells.push(cell)
      } else if (name === 'script' || name === 'style') cell = undefined
      else if (cell && SPACED.includes(name)) cell.text += ' '
    },
    ontext(text) {
      if (cell) cell.text += text
    },
    onclosetag(name) {
      if (name === 'td' || name === 'th') cell = undefined
    },
  }).end(page)
  return rows
}

/** The rows of all of a page's tables. */
export function rowsOfHtml(page: string): Row[] {
  /** By column, the first row that no merged cell from above reaches. */
  const freeFrom: number[] = []
  const gathered = rowGatherer(FOR_NAMES)
  for (const [index, row] of tableIn(page).entries()) {
    const cells: string[] = []
    for (const { text, columns, rows } of row.cells) {
      while ((freeFrom[cells.length] ?? 0) > index) cells.push('')
      const [start, end] = [cells.length, Math.min(cells.length + columns, MOST_COLUMNS)]
      while (cells.length < end) {
        freeFrom[cells.length] = index + rows
        cells.push(cells.length === start ? cellOf(text) : '')
      }
    }
    gathered.add({ line: index + 1, cells, hidden: row.hidden })
  }
  return gathered.endSheet()
}
