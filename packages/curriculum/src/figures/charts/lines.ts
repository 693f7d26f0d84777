import { type Drawing, defineFigure, type Path, type Shape } from '../drawing.ts'
import { box, circle, line, outlined, type Point, stroked } from '../shapes.ts'
import { type Axes, type Chart, describeChart, HEIGHT, legendOf, plot, titled } from './chart.ts'

// The second series is dashed and has square points, so that colour is never the only clue.

const trace = (points: Point[], series: number): Path => ({
  ...stroked(line(...points), series ? 'orange' : 'blue', 2.6),
  dashed: series > 0,
})

const dot = ([x, y]: Point, series: number): Path =>
  series ? outlined(box(x - 4, y - 4, 8, 8), 'pale-orange') : outlined(circle(x, y, 4.2), 'blue')

const linesOf = ({ names, values, raised }: Chart, { x, y }: Axes): Shape[] => [
  ...names.map((_, place) =>
    stroked(line([x(place), y(0)], [x(place), y(0) - HEIGHT]), 'grey', 0.4),
  ),
  ...values.flatMap((series, at) => {
    const points = series.map((value, place): Point => [x(place), y(value)])
    // A point that is still to be raised is not joined, or it would pass for a value of zero.
    const gap = raised !== undefined && series[raised] === 0 ? raised : points.length
    const runs = [points.slice(0, gap), points.slice(gap + 1)].filter(({ length }) => length > 1)
    return [
      ...runs.map((run) => trace(run, at)),
      ...points.map((point, place) =>
        place === raised ? outlined(circle(...point, 7), 'yellow', 2.5) : dot(point, at),
      ),
    ]
  }),
]

export const linesPlot = (chart: Chart): Drawing => plot(chart, (axes) => linesOf(chart, axes))

export const linesLegend = ({ legend = [] }: Chart): Drawing =>
  legendOf(legend, (at) => ({
    width: 32,
    height: 14,
    shapes: [
      trace(
        [
          [0, 7],
          [31, 7],
        ],
        at,
      ),
      dot([15.5, 7], at),
    ],
  }))

export const lineChart = defineFigure('line-chart', describeChart('linhas'), (chart) =>
  titled(chart, linesPlot(chart), linesLegend(chart)),
)
