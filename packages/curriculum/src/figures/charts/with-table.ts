import { defineFigure, type Figure } from '../drawing.ts'
import { beside, scaled } from '../layout.ts'

/** The table is kept no taller than the chart, which so keeps its distance from the lower edge. */
export const withTable = defineFigure(
  'with-table',
  ({ table, chart }: { table: Figure; chart: Figure }) => `${table.alt} ${chart.alt}`,
  ({ table, chart }) => {
    const [left, right] = [table.draw(), chart.draw()]
    return beside([scaled(left, Math.min(0.85, right.height / left.height)), right], 12)
  },
)
