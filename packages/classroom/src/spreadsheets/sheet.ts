import type { Refusal } from '@fliperama/game-loop'

export interface Row<Content = string> {
  /** The line's number in the teacher's own program. */
  line: number
  cells: Content[]
  hidden?: boolean
}

/** A picture that lies over a row. Its bytes are missing when the file only links to it. */
export interface SheetPicture {
  line: number
  name: string
  alt: string
  bytes?: Uint8Array
}

export interface Sheet<Content> {
  name: string
  /** Those that have anything in them. */
  rows: Row<Content>[]
  pictures: SheetPicture[]
}

/** A stretch of a cell's text in one style. */
export interface Run {
  text: string
  shift?: 'sup' | 'sub'
}

export interface Cell {
  /** An ODS file has a number as it was shown. An XLSX file has it bare, with its `format`. */
  runs: Run[]
  /** `unsolved` is a formula that was saved without its result. */
  type?: 'number' | 'date' | 'boolean' | 'unsolved'
  /** A code such as "0.00%". "@" is a cell that was set to hold text. */
  format?: string
  /** Days are counted from 1904, as old Macs did. */
  from1904?: boolean
}

/** What a file is read for: names, or questions. */
export interface Purpose<Content> {
  mostRows: number
  tooMany(): Refusal
  /** What a refusal asks her to paste instead: "os nomes". */
  wanted: string
  blank: Content
  contentOf(cell: Cell): Content
}

/** The files inside a workbook, by name in small letters. */
export type Parts = Map<string, Uint8Array>

/** Column ZZ. One stray cell at the far edge would make every row 16,384 wide. */
export const MOST_COLUMNS = 702

/** Gathers one file's sheets, and refuses at the first row too many. A few bytes can stand for 702 cells, so those are counted too. */
export function rowGatherer<Content>({ mostRows, tooMany, blank }: Purpose<Content>) {
  let rows: Row<Content>[] = []
  let shown = 0
  let cells = 0
  return {
    add(row: Row<Content>): void {
      cells += row.cells.length
      if (cells > mostRows * MOST_COLUMNS) throw tooMany()
      if (row.cells.every((cell) => cell === blank)) return
      rows.push(row)
      if (!row.hidden && ++shown > mostRows) throw tooMany()
    },
    endSheet(): Row<Content>[] {
      const sheet = rows
      rows = []
      shown = 0
      return sheet
    },
  }
}
