import { type Chart, FOOT, HEIGHT } from '../figures/charts/chart.ts'
import type { Figure } from '../figures/drawing.ts'
import { sizeOf } from '../reading.ts'
import { whole } from '../writing.ts'
import { ARROWS, type Board, snapped } from './board.ts'

/** She raises a chart's column or point from zero, `notch` at a time. */
export function raisingBoard(
  chart: Chart & { raised: number },
  draw: (chart: Chart) => Figure,
  notch = chart.step,
): Board {
  const top = chart.step * chart.lines
  const nearest = (value: number): string => whole(notch * snapped(value / notch, 0, top / notch))
  const read = (entry: string): string | undefined => {
    const value = sizeOf(entry)
    return Number.isInteger(value) && value <= top ? whole(value) : undefined
  }
  const heightOf = (entry: string): number => (read(entry) ? sizeOf(entry) : 0)
  const figure = (entry: string): Figure =>
    draw({
      ...chart,
      values: chart.values.map((series) =>
        series.map((value, place) => (place === chart.raised ? heightOf(entry) : value)),
      ),
    })
  return {
    start: '0',
    help: 'Toque no gráfico, na altura certa, ou use as setas.',
    withPencil: 'Desenhe no gráfico, na altura certa.',
    figure,
    read,
    keys: (entry) =>
      ARROWS.slice(2).map(({ name, shortcut, step: [, down] }) => ({
        name,
        shortcut,
        entry: nearest(heightOf(entry) - down * notch),
      })),
    drag: (entry, _, [, y]) => nearest((top * (figure(entry).draw().height - FOOT - y)) / HEIGHT),
  }
}
