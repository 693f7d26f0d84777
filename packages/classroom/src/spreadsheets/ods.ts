import { type Element, elements, textOf, walk } from '../files/xml.ts'
import {
  type Cell,
  MOST_COLUMNS,
  type Parts,
  type Purpose,
  type Run,
  rowGatherer,
  type Sheet,
  type SheetPicture,
} from './sheet.ts'

/** By the name of a style. */
type Shifts = Map<string | undefined, Run['shift']>

// Equal neighbours are stored once, with a count. That of the empty ones may be a million.

const countOf = ({ attributes }: Element, what: 'rows' | 'columns'): number =>
  Math.max(1, Number(attributes[`number-${what}-repeated`]) || 1)

/** A comment on a cell, and a picture with its description. */
const UNSEEN = ['annotation', 'frame']
const BEFORE = new Map(Object.entries({ p: '\n', 'line-break': '\n', s: ' ', tab: ' ' }))

function runsOf(node: Element | string, shifts: Shifts, outer?: Run['shift']): Run[] {
  if (typeof node === 'string') return [{ text: node, shift: outer }]
  if (UNSEEN.includes(node.name)) return []
  const shift = shifts.get(node.attributes['style-name']) ?? outer
  const inside = node.children.flatMap((child) => runsOf(child, shifts, shift))
  return [{ text: BEFORE.get(node.name) ?? '' }, ...inside]
}

function shiftOf(style: Element): Run['shift'] {
  const position = elements(style, 'text-properties')[0]?.attributes['text-position'] ?? ''
  const percent = Number.parseFloat(position)
  if (position.startsWith('super') || percent > 0) return 'sup'
  return position.startsWith('sub') || percent < 0 ? 'sub' : undefined
}

function cellOf(cell: Element, shifts: Shifts): Cell {
  const isDate = 'date-value' in cell.attributes
  return { runs: runsOf(cell, shifts), type: isDate ? 'date' : undefined }
}

function picturesOf(holder: Element, line: number, parts: Parts): SheetPicture[] {
  return elements(holder, 'frame').map((frame) => {
    const path = elements(frame, 'image')[0]?.attributes.href ?? ''
    const alt = elements(frame, 'title', 'desc').map(textOf).join(' ')
    return { line, name: path.replace(/.*\//, ''), alt, bytes: parts.get(path.toLowerCase()) }
  })
}

export function sheetsOfOds<Content>(parts: Parts, purpose: Purpose<Content>): Sheet<Content>[] {
  const { blank, contentOf } = purpose
  const hidingStyles = new Set<string | undefined>()
  const shifts: Shifts = new Map()
  const isHidden = ({ attributes }: Element) => hidingStyles.has(attributes['style-name'])

  function cellsOf(row: Element): Content[] {
    const cells: Content[] = []
    let column = 0
    for (const cell of elements(row, 'table-cell', 'covered-table-cell')) {
      const content = contentOf(cellOf(cell, shifts))
      const end = Math.min(column + countOf(cell, 'columns'), MOST_COLUMNS)
      while (content !== blank && cells.length < end)
        cells.push(cells.length < column ? blank : content)
      column = end
    }
    return cells
  }

  const sheets: Sheet<Content>[] = []
  const rows = rowGatherer(purpose)
  let pictures: SheetPicture[] = []
  let line = 1
  walk(new TextDecoder().decode(parts.get('content.xml')), {
    style(style) {
      if (elements(style, 'table-properties')[0]?.attributes.display === 'false')
        hidingStyles.add(style.attributes.name)
      shifts.set(style.attributes.name ?? '', shiftOf(style))
    },
    'table-row'(row, ancestors) {
      if (ancestors.some(isHidden)) return
      const cells = cellsOf(row)
      const count = countOf(row, 'rows')
      const hidden = (row.attributes.visibility ?? 'visible') !== 'visible'
      for (let copy = 0; copy < count && cells.length > 0; copy++)
        rows.add({ line: line + copy, cells, hidden })
      for (const picture of picturesOf(row, line, parts)) pictures.push(picture)
      line += count
    },
    table(table) {
      // What is left in it are the pictures that are anchored to the page, and so to no row.
      pictures = pictures.concat(picturesOf(table, 0, parts))
      if (!isHidden(table))
        sheets.push({ name: table.attributes.name ?? '', rows: rows.endSheet(), pictures })
      pictures = []
      line = 1
    },
  })
  return sheets
}
