import { Refusal } from '@fliperama/game-loop'
import type { Sheet } from '../../spreadsheets/sheet.ts'
import { sheetsOf } from '../../spreadsheets/workbook.ts'
import type { Findings } from '../found.ts'
import { text } from '../text.ts'
import { FOR_QUESTIONS, isWide, type Shown } from './cells.ts'
import { headerOf } from './headers.ts'
import { readTable } from './table.ts'

/** Every sheet of questions. Beside one with a header, a sheet with none is taken for instructions. */
function sheetsToRead(sheets: Sheet<Shown>[]): Sheet<Shown>[] {
  const headed = sheets.filter(({ rows }) => headerOf(rows))
  const wide = sheets.filter(({ rows }) => rows.some(isWide))
  return [headed, wide].find(({ length }) => length > 0) ?? sheets.slice(0, 1)
}

export function readWorkbook(bytes: Uint8Array, findings: Findings): void {
  const sheets = sheetsOf(bytes, FOR_QUESTIONS).filter(({ rows }) => rows.length > 0)
  if (sheets.length === 0) throw new Refusal(text.empty, 'empty')
  const used = new Set(sheetsToRead(sheets))
  const unused = sheets.filter((sheet) => !used.has(sheet)).map(({ name }) => name)
  if (unused.length > 0) findings.note(text.unusedSheets(unused))
  if (used.size > 1) findings.note(text.sheets([...used].map(({ name }) => name)))
  for (const sheet of used) readTable(sheet, findings)
}
