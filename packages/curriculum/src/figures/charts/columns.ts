import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { box, line, outlined, painted, polygon, stroked, times } from '../shapes.ts'
import {
  type Axes,
  type Chart,
  describeChart,
  HEIGHT,
  legendOf,
  plot,
  titled,
  word,
} from './chart.ts'

export interface Columns extends Chart {
  /** A column is a pile of squares, one for each line. */
  squares?: boolean
}

function columnsOf({ values, raised, squares, step }: Columns, { x, y }: Axes): Shape[] {
  const width = values.length > 1 ? 22 : 30
  return values.flatMap((series, at) =>
    series.flatMap((value, place): Shape[] => {
      const [left, top] = [x(place) + (at - values.length / 2) * width, y(value)]
      const column = box(left, top, width, y(0) - top)
      const cuts = times(squares ? value / step : 0, (cut) =>
        stroked(line([left, y(cut * step)], [left + width, y(cut * step)])),
      )
      if (place !== raised) return [painted(column, at > 0), ...cuts]
      return [
        {
          x: left,
          y: y(0) - HEIGHT,
          faded: true,
          shapes: [{ ...outlined(box(0, 0, width, HEIGHT), 'pale-yellow'), dashed: true }],
        },
        outlined(column, 'yellow', 2.5),
        ...cuts,
        outlined(
          polygon([x(place) - 8, top - 3], [x(place) + 8, top - 3], [x(place), top - 11]),
          'yellow',
        ),
      ]
    }),
  )
}

export const columnsPlot = (chart: Columns, write = word): Drawing =>
  plot(chart, (axes) => columnsOf(chart, axes), write)

export const columnsLegend = ({ legend = [] }: Chart): Drawing =>
  legendOf(legend, (at) => ({
    width: 14,
    height: 14,
    shapes: [painted(box(0, 0, 14, 14), at > 0)],
  }))

export const drawColumns = (chart: Columns, write = word): Drawing =>
  titled(chart, columnsPlot(chart, write), columnsLegend(chart))

export const columns = defineFigure<Columns>('columns', describeChart('colunas'), drawColumns)
