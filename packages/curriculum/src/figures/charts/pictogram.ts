import { counted } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, centred, stacked, widest, within } from '../layout.ts'
import { pictured } from '../pictured.ts'
import { box, filled, line, outlined, stroked, times } from '../shapes.ts'
import { type Chart, word } from './chart.ts'

export interface Pictogram extends Chart {
  /** A thing's name, whose picture stands for `step`. Its two halves are alike. */
  symbol: string
}

const SIZE = 32

function describe({ title, names, values: [values = []], step, unit }: Pictogram): string {
  const rows = values.map(
    (value, at) =>
      `${names[at]}, ${counted(Math.floor(value / step), 'desenho')}${value % step ? ' e meio' : ''}`,
  )
  return `Pictograma: ${title}. ${rows.join('; ')}. Cada desenho vale ${step} ${unit.toLowerCase()}.`
}

function draw(chart: Pictogram): Drawing {
  const { title, values, step, lines, unit, symbol } = chart
  const [names, icon] = [chart.names.map(word), pictured(symbol, SIZE - 2)]
  const left = widest(names) + 8
  const [width, height] = [left + 4 + lines * SIZE, names.length * SIZE]
  const shapes = names.flatMap((name, row) => {
    const [count, y] = [(values[0]?.[row] ?? 0) / step, (row + 0.5) * SIZE]
    const x = (place: number): number => left + 4 + place * SIZE
    return [
      centred(name, left - 8 - name.width / 2, y),
      ...times(Math.ceil(count), (place) => centred(icon, x(place + 0.5), y)),
      ...(count % 1 ? [filled(box(x(count), y - SIZE / 2, SIZE / 2, SIZE), 'paper')] : []),
    ]
  })
  const rules = times(names.length + 1, (row) => line([0, row * SIZE], [width, row * SIZE]))
  const frame = [stroked(rules.join(''), 'grey', 0.8), stroked(line([left, 0], [left, height]))]
  const key = beside(
    [word('Cada'), pictured(symbol, 24), word(`vale ${step} ${unit.toLowerCase()}`)],
    4,
  )
  const card = outlined(box(0, 0, key.width + 16, 28, 8), 'pale-grey', 1)
  return stacked(
    [
      label(title, 17),
      { width, height, shapes: [...shapes, ...frame] },
      within(key, key.width + 16, 28, card),
    ],
    5,
  )
}

export const pictogram = defineFigure('pictogram', describe, draw)
