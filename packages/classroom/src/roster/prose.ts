import { MOST_COLUMNS } from '../spreadsheets/sheet.ts'
import { isFull, isName, personIn } from './person.ts'
import { cellOf, checkRowCount, MOST_ROWS, type Row } from './rows.ts'

// Text that is no table: a message, a sentence of names, or what is copied from a printed page.

export interface Line {
  line: number
  text: string
}

/** What a chat writes with each message. */
const STAMPS = [
  // "03/02/2026 08:01 - Marta adicionou Rita"
  /^[\d/]{3,10} \d\d:\d\d - [^:\n]{1,80} (?:saiu|(?:adicionou|removeu|criou|entrou usando) .*)$/gm,
  // "[03/02/2026, 08:01] Marta: "
  /^\u200e?\[(?=[^\]\n]{0,20}\d:\d\d)[\d/.,:\sapm]{4,30}\] [^:\n]{1,80}: ?/gim,
  // "03/02/2026 08:01 - Marta: "
  /^\u200e?[\d/.]{3,10},? \d\d?:\d\d[\d:\sapm]{0,6}(?:da \S+)? - [^:\n]{1,80}: ?/gim,
  // "08:01:10 De Marta para Todos: "
  /^\d\d:\d\d:\d\d\s{1,3}(?:de|from) [^:\n]{1,80}: ?/gim,
  // "Marta, [03/02/2026 08:01]"
  /^.{1,80}, \[[\d/.]{3,10} \d\d?:\d\d[ apm]{0,3}\]$/gim,
]

export const withoutStamps = (content: string): string =>
  STAMPS.reduce((text, stamp) => text.replace(stamp, ''), content.replace(/[\u00a0\u202f]/g, ' '))

const BETWEEN_NAMES = /[,;](?:\s|$)| \/ /

interface Series {
  names: string[]
  /** Whether an "e" or a full stop ends it. */
  closed: boolean
}

/** The names in "Alunos: Ana, Bia e Caio." */
function seriesIn(text: string): Series | undefined {
  const items = text
    .replace(/^.*(:| são | (alun[oa]s|estudantes) )/, '')
    .split(BETWEEN_NAMES)
    .map(cellOf)
    .filter(Boolean)
  const last = items.pop()
  if (!last || items.length === 0) return undefined
  // Among full names, the "e" of "Costa e Silva" joins no two pupils.
  const lastTwo = items.every(isFull) ? /^(?:(.+ .+) )?e (.+ .+)/i : /^(?:(.+) )?e (.+)/i
  const pair = lastTwo.exec(last)?.slice(1).filter(Boolean)
  // Another sentence may follow the last name.
  const names = [...items, ...(pair ?? [last])].map((name) =>
    name.replace(/!$/, '').replace(/(\p{L}{4})[.!] /u, '$1 | '),
  )
  const closed = !!pair || /[.!]$/.test(last)
  return names.length > 2 && names.every(isName) ? { names, closed } : undefined
}

interface Sentence extends Line {
  /** Whether a line of it ended in the middle of a name, as a table's rows would seem to. */
  broken?: boolean
}

/** Joins the lines of each sentence. */
function unwrapped(lines: Line[]): Sentence[] {
  const sentences: Sentence[] = []
  let open: Sentence | undefined
  for (const [at, line] of lines.entries()) {
    const afterComma = /[,;]$/.test(lines[at - 1]?.text ?? '')
    if (open && (afterComma || /[,;] |(^| )e /.test(line.text))) {
      open.broken ||= !afterComma
      open.text += ` ${line.text}`
    } else sentences.push({ ...line })
    open = seriesIn(line.text)?.closed === false ? sentences[sentences.length - 1] : undefined
  }
  return sentences
}

const itemsIn = (text: string): number => text.split(BETWEEN_NAMES, MOST_ROWS + 1).length

/** A row for each name, where they are written as sentences. An unclosed one among other such lines is a table's row. */
export function rowsOfSentences(given: Line[]): Row[] | undefined {
  // A line by itself is no table, whatever sets its names apart.
  const lines = given[1]
    ? given
    : given.map(({ line, text }) => ({ line, text: text.replace(/[,;]| [-–] /g, ', ') }))
  const items = itemsIn(lines.map(({ text }) => text).join(' '))
  if (items === 1 || items > MOST_ROWS) return undefined

  const sentences = unwrapped(lines).map((one) => ({ ...one, series: seriesIn(one.text) }))
  const isOnlyOne = sentences.filter(({ text }) => itemsIn(text) > 2).length === 1
  const areSentences = sentences.every(
    ({ series, broken }) =>
      !series || series.closed || (isOnlyOne && !broken && series.names.every(isFull)),
  )
  const names = sentences.flatMap(({ series }) => series?.names ?? [])
  if (!areSentences || names.length === 0) return undefined
  // Above or inside a longer list, a sentence names its teachers or makes a remark.
  const listed = sentences.filter(
    ({ series, text }) => !series && (/[\t;|]/.test(text) || isName(cellOf(text))),
  )
  if (names.length <= listed.length) return undefined
  return sentences.flatMap(({ line, text, series }) =>
    (series?.names ?? [cellOf(text)]).map((name) => ({ line, cells: [name] })),
  )
}

/** The space before "04 Débora", or before "04 410004 Débora". */
const BEFORE_A_ROLL = / (?=\d{1,3}[ .)º°|–—-]{1,5}(?:\d[\d./-]{3,20}[ |]{1,3})?\p{L})/u

/** A printed page may have two or three numbered pupils on a line, or names with wide gaps between them. */
function cellsIn(text: string): string[] {
  const spaced = text.split(/\s{3,}/, MOST_COLUMNS)
  const isBareName = (part: string) => !/\d/.test(part) && isFull(part) && isName(cellOf(part))
  if (spaced.length > 1 && spaced.every(isBareName)) return spaced.map(cellOf)
  const [first = '', ...more] = spaced.join(' | ').split(BEFORE_A_ROLL, MOST_COLUMNS).map(cellOf)
  const roll = more.length > 0 ? personIn(first).roll : undefined
  const cells = [first]
  for (const part of more) {
    const isNext = roll !== undefined && Number.parseInt(part, 10) > roll && isName(part)
    cells.push(isNext ? part : `${cells.pop()} ${part}`)
  }
  return cells.map(cellOf)
}

/** Whether a line is the end of the one above, which a narrow column broke. */
function goesOn(above: string, text: string): boolean {
  if (/^\(?nome (social|civil):/i.test(text)) return true
  const endsInParticle = / d([aeo]|[ao]s)$/i.test(above)
  if (!endsInParticle && !/\d{4}/.test(text)) return false
  const start = personIn(above)
  const end = personIn(text)
  if (start.verdict !== 'name' || end.verdict !== 'name' || end.roll !== undefined) return false
  return endsInParticle || (start.roll !== undefined && above.endsWith(start.name))
}

export function rowsOfLines(lines: Line[]): Row[] {
  const rows: Row[] = []
  let count = 0
  for (const { line, text } of lines) {
    const cells = cellsIn(text)
    count += cells.length
    checkRowCount(count)
    const above = rows[rows.length - 1]?.cells
    if (above?.length === 1 && cells.length === 1 && goesOn(above.join(), cells.join()))
      above[0] = cellOf(`${above[0]} ${cells[0]}`)
    else if (cells.some(Boolean)) rows.push({ line, cells })
  }
  return rows
}
