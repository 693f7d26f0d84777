import { defineFigure } from '../drawing.ts'
import { pictured } from '../pictured.ts'
import { describeTable, drawTable, type Table } from '../table.ts'
import { drawBars } from './bars.ts'
import { describeChart, word } from './chart.ts'
import { type Columns, drawColumns } from './columns.ts'

// For pupils who may not read yet, each name is its picture.

const small = (name: string) => pictured(name, 29)

export const pictureColumns = defineFigure<Columns>('columns', describeChart('colunas'), (chart) =>
  drawColumns(chart, small),
)

export const pictureBars = defineFigure('bar-chart', describeChart('barras'), (chart) =>
  drawBars(chart, small),
)

export const pictureTable = defineFigure('table', describeTable, (table: Table) =>
  drawTable(table, (cell) => (table.rows[0]?.includes(cell) ? word(cell) : pictured(cell, 34))),
)
