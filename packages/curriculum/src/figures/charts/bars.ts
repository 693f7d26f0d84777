import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { centred, stacked, widest } from '../layout.ts'
import { box, line, outlined, stroked } from '../shapes.ts'
import { type Chart, describeChart, scaleOf, word } from './chart.ts'

const [LENGTH, PITCH, THICKNESS] = [224, 32, 20]

/** Of one series. */
export function drawBars(chart: Chart, write = word): Drawing {
  const names = chart.names.map(write)
  const [left, foot] = [widest(names) + 7, names.length * PITCH]
  const x = (value: number): number => left + (LENGTH * value) / (chart.step * chart.lines)
  const shapes = [
    ...scaleOf(chart).flatMap((number, at) => [
      stroked(line([x(at * chart.step), 0], [x(at * chart.step), foot + 3]), 'grey', 1),
      centred(label(number, 15), x(at * chart.step), foot + 12),
    ]),
    ...names.flatMap((name, place) => {
      const [middle, value] = [(place + 0.5) * PITCH, chart.values[0]?.[place] ?? 0]
      return [
        outlined(box(left, middle - THICKNESS / 2, x(value) - left, THICKNESS), 'green'),
        centred(name, left - 6 - name.width / 2, middle),
      ]
    }),
    stroked(line([left, 0], [left, foot], [left + LENGTH + 6, foot]), 'ink', 2),
    centred(label(chart.unit, 15), left + LENGTH / 2, foot + 29),
  ]
  return stacked(
    [label(chart.title, 17), { width: left + LENGTH + 14, height: foot + 37, shapes }],
    4,
  )
}

export const barChart = defineFigure('bar-chart', describeChart('barras'), drawBars)
