import { capitalised, listed } from '../writing.ts'
import { type Drawing, defineFigure, type Ink, type Shape } from './drawing.ts'
import { amount, label, spoken } from './label.ts'
import { beside, blank, centred, START, shrunkTo, stacked, tallest, widest } from './layout.ts'
import { box, line, outlined, stroked, total } from './shapes.ts'

/** A story's quantities as bars, to scale. */
export interface Bars {
  rows: {
    name?: string
    parts: { size: number; label?: string; hollow?: boolean }[]
    /** On a brace over the whole row. */
    total?: string
  }[]
}

type BarRow = Bars['rows'][number]

/** A bar grows from the first length to the second if its labels then fit inside it. */
const [LENGTH, LONGEST] = [260, 420]
const INKS: Ink[] = ['pale-blue', 'pale-orange', 'pale-green', 'pale-pink']

const sizeOf = ({ parts }: BarRow): number => total(parts.map(({ size }) => size))

function describeRow({ name, parts, total: sum }: BarRow): string {
  const said = parts.map(
    ({ label: text, hollow }) =>
      `uma parte${hollow ? ' tracejada' : ''}${text ? ` que vale ${spoken(text)}` : ''}`,
  )
  const [first = ''] = said
  const areEqual = parts.every(({ size }) => size === parts[0]?.size)
  const areAlike = areEqual && said.every((one) => one === first)
  const each = parts[0]?.label ? `, cada uma valendo ${spoken(parts[0].label)}` : ''
  const made = areAlike
    ? `${parts.length} partes iguais${each}`
    : `${listed(said)}${areEqual ? ', do mesmo tamanho' : ''}`
  const bar = parts.length === 1 ? first.replace('parte', 'barra') : `uma barra com ${made}`
  return `${capitalised(name ? `${name}: ${bar}` : bar)}${sum ? `; ao todo, ${spoken(sum)}` : ''}.`
}

const describe = ({ rows }: Bars): string => rows.map(describeRow).join(' ')

function brace(width: number, text: string): Drawing {
  const curl = Math.min(6, width / 4)
  const run = width / 2 - 2 * curl
  const path = `M0 12q0-6 ${curl}-6h${run}q${curl} 0 ${curl}-6q0 6 ${curl} 6h${run}q${curl} 0 ${curl} 6`
  const words = amount(text, 19)
  const x = Math.max(width, words.width) / 2
  return {
    width: 2 * x,
    height: words.height + 18,
    shapes: [
      centred(words, x, words.height / 2),
      { shapes: [stroked(path, 'ink', 2)], x: 0, y: words.height + 3 },
    ],
  }
}

/** A label too long for its part goes under the bar, on a thread, so that the bar stays to scale. */
function bar(
  { parts }: BarRow,
  unit: number,
  inkOf: (size: number) => Ink,
  height: number,
): Drawing {
  const shapes: Shape[] = []
  const under: Drawing[] = []
  let [x, taken] = [0, 0]
  for (const { size, label: text = '', hollow } of parts) {
    const width = size * unit
    const words = amount(text, 18)
    const middle = x + width / 2
    shapes.push({
      ...outlined(box(x, 0, width, height), hollow ? 'paper' : inkOf(size), 1.8),
      dashed: hollow,
    })
    if (words.width * 0.72 <= width - 4)
      shapes.push(centred(shrunkTo(words, width - 4), middle, height / 2))
    else if (text) {
      const at = Math.max(middle, taken + words.width / 2)
      shapes.push(
        stroked(line([middle, height - 7], [at, height + 7]), 'ink', 1.2),
        centred(words, at, height + 9 + words.height / 2),
      )
      under.push(words)
      taken = at + words.width / 2 + 6
    }
    x += width
  }
  return {
    width: Math.max(x, taken),
    height: height + (under.length ? tallest(under) + 9 : 0),
    shapes,
  }
}

function draw({ rows }: Bars): Drawing {
  const longest = Math.max(...rows.map(sizeOf))
  const all = rows.flatMap(({ parts }) => parts)
  const needed = all.map((part) => (label(part.label ?? '').width * 0.8 + 4) / part.size)
  const unit = Math.max(LENGTH / longest, ...needed.filter((one) => one * longest <= LONGEST))
  const sizes = [...new Set(all.filter(({ hollow }) => !hollow).map(({ size }) => size))]
  const height = Math.max(34, tallest(all.map((part) => label(part.label ?? ''))) + 6)
  const names = rows.map(({ name = '' }) => shrunkTo(label(name, 17), 110))
  const drawn = rows.map((row, index) => {
    // One bar's parts differ by colour. Of several bars, each has its own.
    const inkOf = (size: number): Ink =>
      INKS[(rows.length > 1 ? index : sizes.indexOf(size)) % INKS.length] as Ink
    const over = row.total ? brace(sizeOf(row) * unit, row.total) : blank(0, 0)
    const name = names[index] as Drawing
    const column = widest(names) && widest(names) + 8
    const side = {
      ...blank(column, 0),
      shapes: [centred(name, column - 8 - name.width / 2, over.height + height / 2)],
    }
    return beside([side, stacked([over, bar(row, unit, inkOf, height)], 0, START)], 0, START)
  })
  return stacked(drawn, 9, START)
}

export const bars = defineFigure('bars', describe, draw)
