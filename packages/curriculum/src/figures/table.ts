import { type Drawing, defineFigure, type Ink } from './drawing.ts'
import { label, spoken } from './label.ts'
import { beside, blank, START, stacked, tallest, widest, within } from './layout.ts'
import { box, outlined } from './shapes.ts'

export interface Table {
  /** A "?" cell stands out. */
  rows: string[][]
  /** Which cells are headings. */
  headings: 'row' | 'column' | 'both' | 'none'
}

export const describeTable = ({ rows }: Table): string =>
  `Tabela. ${rows
    .map(
      (row, index) =>
        `Linha ${index + 1}: ${row.map((cell) => spoken(cell) || 'vazio').join('; ')}.`,
    )
    .join(' ')}`

/** Words are smaller than numbers, and take two lines where they would stretch their column. */
function written(text: string): Drawing {
  if (!/\p{L}{3}/u.test(text)) return label(text, 20)
  const spaces = [...text.matchAll(/ /g)].map(({ index = 0 }) => index)
  const [cut] = spaces.sort(
    (one, other) => Math.abs(one - text.length / 2) - Math.abs(other - text.length / 2),
  )
  const lines = cut && text.length > 11 ? [text.slice(0, cut), text.slice(cut)] : [text]
  return stacked(lines.map((one) => label(one, 17)))
}

export function drawTable({ rows, headings }: Table, write = written): Drawing {
  const isHeading = (row: number, column: number): boolean =>
    (row === 0 && (headings === 'row' || headings === 'both')) ||
    (column === 0 && (headings === 'column' || headings === 'both'))
  const texts = rows.map((cells) => cells.map((cell) => write(cell)))
  const lines = texts.map((cells, row) => {
    const height = Math.max(22, tallest(cells)) + 9
    return beside(
      cells.map((words, column) => {
        const width = Math.max(26, widest(texts.map((other) => other[column] ?? blank(0, 0)))) + 14
        const plain: Ink = isHeading(row, column) ? 'pale-blue' : 'paper'
        const fill = rows[row]?.[column] === '?' ? 'yellow' : plain
        return within(words, width, height, outlined(box(0, 0, width, height), fill))
      }),
    )
  })
  return stacked(lines, 0, START)
}

export const table = defineFigure('table', describeTable, drawTable)
