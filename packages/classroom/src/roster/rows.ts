import { Refusal } from '@fliperama/game-loop'
import { MOST_PUPILS } from '../class-list.ts'
import { cleanName } from '../names.ts'
import type { Purpose, Row } from '../spreadsheets/sheet.ts'
import { rosterText } from './text.ts'

// Every kind of file is first turned into rows of text.

export type { Row }

/** Room for a full class among titles and footers. */
export const MOST_ROWS = MOST_PUPILS * 4
/** What is cut off here is past any name's limit. */
const LONGEST_CELL = 250

const tooMany = (): Refusal => new Refusal(rosterText.tooMany(MOST_PUPILS), 'too-big')

export function checkRowCount(rows: number): void {
  if (rows > MOST_ROWS) throw tooMany()
}

/** Á, Í and í of UTF-8, read as Windows-1252. Cleaning would remove their invisible half, and the evidence. */
const HALF_HIDDEN = /Ã[\x81\x8d\xad]/g

/** Such as #N/D. */
const SPREADSHEET_ERROR = /^(#[A-ZÚ/0]+[!?]?|n\/[ad]|N\/[AD])$/

export function cellOf(raw: string): string {
  if (raw === '') return raw
  const start = raw.replace(/\s{2,}/g, ' ').slice(0, LONGEST_CELL)
  return cleanName(start.replace(HALF_HIDDEN, '\ufffd')).replace(SPREADSHEET_ERROR, '')
}

/** A number is taken as it is stored, since its format may round an enrolment number. */
export const FOR_NAMES: Purpose<string> = {
  mostRows: MOST_ROWS,
  tooMany,
  wanted: 'os nomes',
  blank: '',
  contentOf: ({ runs }) => cellOf(runs.map(({ text }) => text).join('')),
}

export const widthOf = ({ cells }: Row): number =>
  cells.reduce((width, cell) => (cell ? width + 1 : width), 0)

export const columnsOf = (rows: Row[]): number[] => [
  ...Array(Math.max(0, ...rows.map(({ cells }) => cells.length))).keys(),
]

export const filled = (rows: Row[], column: number): string[] =>
  rows.flatMap(({ cells }) => cells[column] || [])

/** At least half, and at least one. */
export const mostly = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length * 2 >= Math.max(1, items.length)
