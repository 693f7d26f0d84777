import { Refusal } from '@fliperama/game-loop'
import { MOST_PUPILS } from '../class-list.ts'
import { anyEncoding, decoded, hasControls, kindOf } from '../files/contents.ts'
import { MEGABYTE } from '../files/packing.ts'
import { sheetsOf } from '../spreadsheets/workbook.ts'
import { text } from '../text.ts'
import { rowsOfText } from './delimited.ts'
import { type Reading, read } from './entries.ts'
import { rowsOfHtml } from './html.ts'
import { survey } from './layouts.ts'
import { FOR_NAMES, type Row } from './rows.ts'
import { rosterText } from './text.ts'

const MOST_MEGABYTES = 2

export interface Roster {
  /** With a question the teacher chooses among them. Without one there is exactly one. */
  readings: Reading[]
  question?: string
}

/** Call with a file's size before reading it. */
export function checkRosterSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * MEGABYTE) throw new Refusal(text.tooBig(MOST_MEGABYTES), 'too-big')
}

const noted = (readings: Reading[], note: string): Reading[] =>
  readings.map((reading) => ({ ...reading, notes: [note, ...reading.notes] }))

/** Lists side by side are one list when their numbers run on from one to the next. */
function inOneCount({ entries }: Reading): boolean {
  const rolls = new Set(entries.flatMap(({ roll }) => roll ?? []))
  return rolls.size > 3 && rolls.size === entries.length && Math.max(...rolls) <= rolls.size * 2
}

const fits = ({ entries }: Reading): boolean => entries.length <= MOST_PUPILS

/** `headed` is true when a header says where the names are. */
function readTable(all: Row[]): Roster & { headed: boolean } {
  const rows = all.filter(({ hidden }) => !hidden)
  const found = survey(rows)
  const { headed, question } = found
  const ways: Reading[] = []
  for (const layout of found.layouts) {
    const way = read(rows, found, layout)
    // Where the likeliest way has too many pupils, the others are their mothers or their streets.
    if (ways.length === 0 && !fits(way)) return { readings: [way], headed }
    if (way.entries.length > 0) ways.push(way)
  }
  const hidden = all.length - rows.length
  const readings = hidden > 0 ? noted(ways, rosterText.hiddenRows(hidden)) : ways
  const whole = readings.find((way) => way.label === rosterText.everyColumn && inOneCount(way))
  if (!whole) return { readings, question, headed }
  whole.entries.sort((one, other) => (one.roll ?? 0) - (other.roll ?? 0))
  return { readings: [whole], headed }
}

function withinLimits({ readings, question }: Roster): Roster {
  if (readings.length === 0) throw new Refusal(rosterText.noNames, 'no-names')
  const fitting = readings.filter(fits)
  if (fitting.length === 0) throw new Refusal(rosterText.tooMany(MOST_PUPILS), 'too-big')
  return { readings: fitting, question }
}

/** Names as pasted, or a text file's content. */
export function readRosterText(content: string): Roster {
  checkRosterSize(content.length)
  if (content.trim() === '') throw new Refusal(rosterText.empty, 'empty')
  return withinLimits(readTable(rowsOfText(content)))
}

function readWorkbook(bytes: Uint8Array): Roster {
  const sheets = sheetsOf(bytes, FOR_NAMES)
    .map(({ name, rows }) => ({ name, ...readTable(rows) }))
    .filter(({ readings }) => readings.length > 0)
  if (sheets.length < 2) return withinLimits(sheets[0] ?? { readings: [] })
  // Beside a list, a sheet of instructions is lines of text too.
  const [headed, another] = sheets.filter((sheet) => sheet.headed)
  if (headed && !another) {
    const readings = noted(headed.readings, rosterText.onlySheet(headed.name))
    return withinLimits({ readings, question: headed.question })
  }
  const readings = sheets.flatMap(({ name, readings: ways }) =>
    ways.map((way) => ({
      ...way,
      label: rosterText.sheet(name, ways.length > 1 ? way.label : undefined),
    })),
  )
  return withinLimits({ readings, question: rosterText.whichSheet })
}

/** A file's kind is told by its content, since a school's system may call anything ".xls". */
export function readRoster(bytes: Uint8Array): Roster {
  checkRosterSize(bytes.length)
  const kind = kindOf(bytes)
  if (kind === 'zip') return readWorkbook(bytes)
  if (kind === 'old-office') throw new Refusal(text.oldExcel, 'wrong-kind')
  if (kind === 'pdf') throw new Refusal(rosterText.pdf, 'wrong-kind')
  const content = decoded(bytes, anyEncoding(bytes))
  if (content === undefined) throw new Refusal(rosterText.unknownEncoding, 'garbled')
  if (/<t[dh][\s>]/i.test(content) && /<(table|tr)[\s>]/i.test(content))
    return withinLimits(readTable(rowsOfHtml(content)))
  if (/^\s*<(!doctype|html|table|\?xml|meta|head)/i.test(content))
    throw new Refusal(rosterText.noTable, 'wrong-kind')
  if (/^\s*(\[\s*["{]|{\s*"|{\\rtf)/.test(content) || hasControls(content))
    throw new Refusal(rosterText.notAList, 'wrong-kind')
  return readRosterText(content)
}
