import { counted, listed, whole } from '../../writing.ts'
import type { Drawing, Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, blank, centred, shrunkTo, stacked, widest } from '../layout.ts'
import { line, stroked, times } from '../shapes.ts'

export interface Chart {
  title: string
  names: string[]
  /** One or two series, each with a value for every name. A value lies on a line or halfway between two. */
  values: number[][]
  /** The names of two series. */
  legend?: string[]
  /** What is counted. */
  unit: string
  /** From one line of the scale to the next. */
  step: number
  /** Above zero. At most 8. */
  lines: number
  /** The place of the value that the pupil sets. */
  raised?: number
}

export type Write = (name: string) => Drawing

export const word: Write = (name) => label(name, 15)

/** The scale is `HEIGHT` tall, and its zero is `FOOT` above the drawing's lower edge. */
export const [HEIGHT, FOOT] = [120, 32]
const TOP = 9

export const scaleOf = ({ step, lines }: Chart): string[] =>
  times(lines + 1, (at) => whole(at * step))

/** It counts lines where a sighted pupil would, and so leaves the scale to be worked out. */
export function describeValues(chart: Chart): string {
  const { names, values, legend, step, raised } = chart
  const reach = (value: number): string =>
    step === 1
      ? `até o ${value}`
      : `${counted(Math.floor(value / step), 'linha')}${value % step ? ' e meia' : ''}`
  const series = values.map((all, at) => {
    const said = all.map(
      (value, place) =>
        `${names[place]}${place === raised ? ' (a completar)' : ''} ${reach(value)}`,
    )
    return `${legend?.[at] ?? (at ? 'Segunda série' : 'A partir do zero')}: ${listed(said)}.`
  })
  return `A escala vai de ${step} em ${step}. ${series.join(' ')}`
}

export const describeChart = (kind: string) => (chart: Chart) =>
  `Gráfico de ${kind}: ${chart.title}. ${chart.unit}. ${describeValues(chart)}`

/** Where a plot's marks go. */
export interface Axes {
  x(place: number): number
  y(value: number): number
}

/** Marks over an upright scale, with the names below it. */
export function plot(chart: Chart, marks: (axes: Axes) => Shape[], write = word): Drawing {
  const [names, scale] = [chart.names.map(write), scaleOf(chart).map((one) => label(one, 15))]
  const left = widest(scale) + 7
  const pitch = Math.max(names.length === 4 ? 64 : 48, widest(names) + 4)
  const width = left + pitch * names.length
  const x = (place: number): number => left + (place + 0.5) * pitch
  const y = (value: number): number => TOP + HEIGHT * (1 - value / (chart.step * chart.lines))
  return {
    width,
    height: TOP + HEIGHT + FOOT,
    shapes: [
      ...scale.flatMap((number, at) => [
        stroked(line([left - 3, y(at * chart.step)], [width, y(at * chart.step)]), 'grey', 1),
        centred(number, left - 6 - number.width / 2, y(at * chart.step)),
      ]),
      stroked(line([left, 2], [left, y(0)], [width, y(0)]), 'ink', 2),
      ...names.map((name, place) => centred(name, x(place), y(0) + FOOT / 2)),
      ...marks({ x, y }),
    ],
  }
}

/** Each series' name after a sample of its mark. */
export const legendOf = (names: string[], sample: (series: number) => Drawing): Drawing =>
  beside(
    names.map((name, at) => beside([sample(at), label(name, 15)], 4)),
    12,
  )

/** One at each end of a line. */
export const apart = (first: Drawing, last: Drawing, width: number): Drawing =>
  beside([first, last], Math.max(12, width - first.width - last.width))

export function titled({ title, unit }: Chart, body: Drawing, legend = blank(0, 0)): Drawing {
  const heading = shrunkTo(label(title, 17), Math.max(220, body.width))
  return stacked([heading, apart(label(unit, 15), legend, body.width), body], 2)
}
