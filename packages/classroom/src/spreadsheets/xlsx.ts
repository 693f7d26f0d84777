import { type Element, elements, textOf, walk } from '../files/xml.ts'
import {
  type Cell,
  MOST_COLUMNS,
  type Parts,
  type Purpose,
  type Row,
  type Run,
  rowGatherer,
  type Sheet,
  type SheetPicture,
} from './sheet.ts'

type Visitors = Parameters<typeof walk>[1]

/** The formats that a file names only by number, as Excel in Brazil shows them. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '"R$" #,##0',
  6: '"R$" #,##0',
  7: '"R$" #,##0.00',
  8: '"R$" #,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'dd/mm/yyyy',
  15: 'dd/mmm/yy',
  16: 'dd/mmm',
  17: 'mmm/yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'hh:mm',
  21: 'hh:mm:ss',
  22: 'dd/mm/yyyy hh:mm',
  37: '#,##0',
  38: '#,##0',
  39: '#,##0.00',
  40: '#,##0.00',
  41: '#,##0',
  42: '"R$" #,##0',
  43: '#,##0.00',
  44: '"R$" #,##0.00',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
  49: '@',
}

const isOn = (flag?: string): boolean => flag === '1' || flag === 'true'

function runOf(run: Element): Run {
  const text = (run.name === 't' ? [run] : elements(run, 't'))
    .map(textOf)
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    )
  const align = elements(run, 'vertalign')[0]?.attributes.val
  return {
    text,
    shift: align === 'superscript' ? 'sup' : align === 'subscript' ? 'sub' : undefined,
  }
}

/** `rph` is a guide to pronunciation. */
const runsIn = (item: Element): Run[] =>
  elements(item, 'r', 't', 'rph')
    .filter(({ name }) => name !== 'rph')
    .map(runOf)

function columnOf(reference: string): number {
  const letters = [...reference.toUpperCase().replace(/\d/g, '')]
  return letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

function storedIn(cell: Element, strings: Run[][]): Cell {
  const { t: type = 'n' } = cell.attributes
  if (type === 'inlineStr') return { runs: runsIn(cell) }
  const text = elements(cell, 'v').map(textOf).join('')
  if (text === '')
    return { runs: [], type: type === 'n' && elements(cell, 'f')[0] ? 'unsolved' : undefined }
  if (type === 's') return { runs: strings[Number(text)] ?? [] }
  // Some programs store an enrolment number as 1.23456789E8.
  if (type === 'n')
    return { runs: [{ text: /\dE/.test(text) ? String(Number(text)) : text }], type: 'number' }
  return { runs: [{ text }], type: type === 'b' ? 'boolean' : type === 'd' ? 'date' : undefined }
}

/** Reads a part once, and then forgets it: one that many others named would cost as many readings. */
function visit(parts: Parts, path: string, visitors: Visitors): boolean {
  const bytes = parts.get(path)
  parts.delete(path)
  walk(new TextDecoder().decode(bytes), visitors)
  return bytes !== undefined
}

function resolved(target: string, from: string): string {
  const steps = target.startsWith('/') ? [] : from.split('/').slice(0, -1)
  for (const step of target.toLowerCase().split('/')) {
    if (step === '..') steps.pop()
    else if (step) steps.push(step)
  }
  return steps.join('/')
}

/** The parts that one part names, by id. */
function relationsOf(parts: Parts, path: string) {
  const relations = new Map<string | undefined, { type: string; path: string }>()
  visit(parts, path.replace(/[^/]*$/, '_rels/$&.rels'), {
    relationship({ attributes: { id, type = '', target = '' } }) {
      const kind = type.slice(type.lastIndexOf('/') + 1)
      relations.set(id, { type: kind, path: resolved(target, path) })
    },
  })
  return {
    pathOf: (id?: string): string => relations.get(id)?.path ?? '',
    pathOfType: (wanted: string): string =>
      [...relations.values()].find(({ type }) => type === wanted)?.path ?? '',
  }
}

/** The format of each style, by the style's number. */
function formatsOf(parts: Parts, path: string): (string | undefined)[] {
  const codes = new Map<string | undefined, string | undefined>(Object.entries(BUILT_IN))
  let formats: (string | undefined)[] = []
  visit(parts, path, {
    numfmts(list) {
      for (const { attributes } of elements(list, 'numfmt'))
        codes.set(attributes.numfmtid, attributes.formatcode)
    },
    cellxfs(list) {
      formats = elements(list, 'xf').map(({ attributes }) => codes.get(attributes.numfmtid))
    },
  })
  return formats
}

function picturesOf(parts: Parts, sheet: string): SheetPicture[] {
  const drawing = relationsOf(parts, sheet).pathOfType('drawing')
  const { pathOf } = relationsOf(parts, drawing)
  const pictures: SheetPicture[] = []
  function add(anchor: Element): void {
    const line = Number(elements(anchor, 'row').map(textOf)[0] ?? -1) + 1
    for (const picture of elements(anchor, 'pic')) {
      const path = pathOf(elements(picture, 'blip')[0]?.attributes.embed)
      const alt = elements(picture, 'cnvpr')[0]?.attributes.descr ?? ''
      pictures.push({ line, name: path.replace(/.*\//, ''), alt, bytes: parts.get(path) })
    }
  }
  visit(parts, drawing, { onecellanchor: add, twocellanchor: add, absoluteanchor: add })
  return pictures
}

export function sheetsOfXlsx<Content>(parts: Parts, purpose: Purpose<Content>): Sheet<Content>[] {
  const { blank, contentOf } = purpose
  function each(path: string, visitors: Visitors): void {
    if (!visit(parts, path, visitors)) throw new RangeError(`No part ${path}`)
  }
  const { pathOf, pathOfType } = relationsOf(parts, 'xl/workbook.xml')
  const strings: Run[][] = []
  if (pathOfType('sharedStrings'))
    each(pathOfType('sharedStrings'), { si: (item) => strings.push(runsIn(item)) })
  const formats = formatsOf(parts, pathOfType('styles'))
  let from1904 = false

  function rowOf(row: Element, index: number): Row<Content> {
    const cells: Content[] = []
    let column = -1
    for (const cell of elements(row, 'c')) {
      const { r: reference, s: style = 0 } = cell.attributes
      column = reference ? columnOf(reference) : column + 1
      const format = formats[Number(style)]
      const content = contentOf({ ...storedIn(cell, strings), format, from1904 })
      if (content !== blank && column < MOST_COLUMNS) cells[column] = content
    }
    const { r: line = index + 1, hidden } = row.attributes
    const filled = Array.from(cells, (cell) => cell ?? blank)
    return { line: Number(line), cells: filled, hidden: isOn(hidden) }
  }

  const sheets: Sheet<Content>[] = []
  const rows = rowGatherer(purpose)
  each('xl/workbook.xml', {
    workbookpr({ attributes }) {
      from1904 = isOn(attributes.date1904)
    },
    sheet({ attributes: { id, name = '', state = 'visible' } }) {
      if (state !== 'visible') return
      let index = 0
      each(pathOf(id), { row: (row) => rows.add(rowOf(row, index++)) })
      sheets.push({ name, rows: rows.endSheet(), pictures: picturesOf(parts, pathOf(id)) })
    },
  })
  return sheets
}
