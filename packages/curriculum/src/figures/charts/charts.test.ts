import fc from 'fast-check'
import { expect, test } from 'vitest'
import { raisingBoard } from '../../boards/raising.ts'
import { pathsOf, sweepOf, textsOf } from '../laid-out.bot.ts'
import { table } from '../table.ts'
import { barChart } from './bars.ts'
import { columns } from './columns.ts'
import { lineChart } from './lines.ts'
import { pictogram } from './pictogram.ts'
import { pie } from './pie.ts'
import { withTable } from './with-table.ts'

const names = ['Um', 'Dois', 'Três']
const chartOf = (...values) => ({
  title: 'Título',
  unit: 'Votos',
  names,
  values,
  step: 10,
  lines: 6,
})
const someValues = fc.array(
  fc.integer({ min: 1, max: 12 }).map((halves) => halves * 5),
  { minLength: 3, maxLength: 3 },
)
const always = (property) => fc.assert(property, { numRuns: 20, seed: 1 })
const textAt = (figure, words) => textsOf(figure).find(({ text }) => text === words)
const filledWith = (figure, ink) => pathsOf(figure).filter(({ fill }) => fill === ink)

/** A path's corners, in the whole drawing. A circle's are level with its centre. */
const cornersOf = ({ path, x, y }) =>
  [...path.matchAll(/([-\d.]+) ([-\d.]+)(?=[A-Z]|$)/g)].map((at) => ({
    x: x + +at[1],
    y: y + +at[2],
  }))

/** What a ruler laid between the scale's own numbers says of a point. */
function measured(figure, point, axis = 'y') {
  const [zero, ten] = ['0', '10'].map((number) => textAt(figure, number)[axis])
  return Math.round((100 * (point[axis] - zero)) / (ten - zero)) / 10 + 0
}

test('columns stand on zero and reach their values, over their names', () => {
  always(
    fc.property(someValues, someValues, (first, second) => {
      const figure = columns(chartOf(first, second))
      const [left, right] = ['blue', 'orange'].map((ink) => filledWith(figure, ink).map(cornersOf))
      const reach = (corners) => [corners[2], corners[0]].map((at) => measured(figure, at))
      expect([...left, ...right].map(reach)).toEqual(
        [...first, ...second].map((value) => [0, value]),
      )
      for (const [at, name] of names.entries())
        expect(right[at][0].x).toBeCloseTo(textAt(figure, name).x, 1)
    }),
  )
})

test("bars and a line's points reach their values", () => {
  always(
    fc.property(someValues, (values) => {
      const [bars, line] = [barChart, lineChart].map((draw) => draw(chartOf(values)))
      expect(
        filledWith(bars, 'green').map((bar) => measured(bars, cornersOf(bar)[1], 'x')),
      ).toEqual(values)
      expect(filledWith(line, 'blue').map((dot) => measured(line, cornersOf(dot)[0]))).toEqual(
        values,
      )
    }),
  )
})

test('a pictogram has a picture for each step, and covers half of one for half a step', () => {
  const figure = pictogram({ ...chartOf([30, 15, 60]), symbol: 'maçã' })
  const inRow = (name) =>
    filledWith(figure, 'red').filter(({ y }) => Math.abs(y - textAt(figure, name).y) < 1)
  expect(names.map((name) => inRow(name).length)).toEqual([3, 2, 6])
  const covers = filledWith(figure, 'paper').map((cover) => cornersOf(cover)[0].x)
  expect(covers).toEqual([expect.closeTo(inRow('Dois')[1].x, 1)])
})

test("a pie's sectors are as wide as their percentages, and no two look alike in grey", () => {
  const percents = [10, 55, 20, 15]
  const sectors = pathsOf(pie({ title: 'Título', names: [...names, 'Quatro'], percents })).slice(
    0,
    4,
  )
  expect(sectors.map(sweepOf).map(([from, to]) => Math.round(1000 * (to - from)) / 10)).toEqual(
    percents,
  )
  expect(new Set(sectors.map(({ fill, texture }) => texture ?? fill.startsWith('pale'))).size).toBe(
    4,
  )
})

const beside = (chart) =>
  withTable({
    table: table({ headings: 'none', rows: Array(9).fill(['x']) }),
    chart: columns(chart),
  })

test.each([columns, lineChart, beside])(
  'a touch takes the raised mark to the finger, within the scale',
  (draw) => {
    const board = raisingBoard({ ...chartOf([20, 35, 50]), raised: 1 }, draw, 5)
    const [zero, ten] = ['0', '10'].map((number) => textAt(board.figure('0'), number).y)
    const touched = (value) => board.drag('0', [0, 0], [100, zero + ((ten - zero) * value) / 10])
    expect([-30, 11, 34, 60, 200].map(touched)).toEqual(['0', '10', '35', '60', '60'])
    const figure = board.figure('45')
    expect(measured(figure, cornersOf(filledWith(figure, 'yellow')[0])[0])).toBe(45)
    expect(board.figure('0').alt).not.toContain('3 linhas e meia')
    expect(['', 'dez', '2,5', '70', '35'].map(board.read)).toEqual([
      undefined,
      undefined,
      undefined,
      undefined,
      '35',
    ])
  },
)

test('a point is joined to its line only once it is raised', () => {
  const board = raisingBoard({ ...chartOf([20, 35, 50]), raised: 2 }, lineChart)
  const joined = (entry) =>
    cornersOf(pathsOf(board.figure(entry)).find(({ stroke }) => stroke === 'blue')).length
  expect(['0', '10'].map(joined)).toEqual([2, 3])
})
