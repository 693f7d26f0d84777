import { percent } from '../../writing.ts'
import { type Drawing, defineFigure, type Path } from '../drawing.ts'
import { amount, label, spoken } from '../label.ts'
import { aroundMiddle, beside, centred, START, stacked } from '../layout.ts'
import { around, box, outlined } from '../shapes.ts'
import { slice, spansOf } from '../slices.ts'
import { word } from './chart.ts'

export interface Pie {
  title: string
  /** Up to four. */
  names: string[]
  /** They add up to 100, and none is under 10. */
  percents: number[]
  /** The place of one that shows a "?". */
  asked?: number
}

const RADIUS = 60
/** Dark, striped, dotted and light, so that they differ on paper too. */
const FILLS: Omit<Path, 'path'>[] = [
  { fill: 'blue' },
  { fill: 'orange', texture: 'stripes' },
  { fill: 'green', texture: 'dots' },
  { fill: 'pale-yellow' },
]

const sector = (path: string, at: number): Path => ({ ...outlined(path, 'paper'), ...FILLS[at] })

const written = ({ percents, asked }: Pie): string[] =>
  percents.map((value, at) => (at === asked ? '?' : percent(value)))

const describe = (pie: Pie): string =>
  `Gráfico de setores: ${pie.title}. ${written(pie)
    .map((text, at) => `${pie.names[at]}, ${spoken(text)}`)
    .join('; ')}.`

function draw(pie: Pie): Drawing {
  const shapes = spansOf(pie.percents).flatMap(([from, to], at) => {
    const [x, y] = around(RADIUS, (from + to) / 2)
    return [
      sector(slice(RADIUS, from, to), at),
      centred(amount(written(pie)[at] ?? '', 16), x * 1.4, y * 1.24),
    ]
  })
  const legend = pie.names.map((name, at) =>
    beside([{ width: 20, height: 20, shapes: [sector(box(0, 0, 20, 20), at)] }, word(name)], 5),
  )
  const body = beside([aroundMiddle(208, 172, shapes), stacked(legend, 8, START)], 6)
  return stacked([label(pie.title, 17), body])
}

export const pie = defineFigure('pie', describe, draw)
