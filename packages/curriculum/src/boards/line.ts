import { drawLine, type NumberLine, numberLine } from '../figures/number-line.ts'
import { sizeOf } from '../reading.ts'
import { ARROWS, type Board, snapped } from './board.ts'

/** She takes an arrow to a tick of a number line. `values` are those of every tick, from the left. */
export function lineBoard(values: string[], labels: NumberLine['labels']): Board {
  const steps = values.length - 1
  const tickOf = (entry: string): number =>
    values.findIndex((value) => sizeOf(value) === sizeOf(entry))
  const valueAt = (tick: number): string => values[snapped(tick, 0, steps)] as string
  const lineWith = (entry: string): NumberLine => ({
    steps,
    labels,
    marks: [{ at: Math.max(0, tickOf(entry)), name: '?' }],
  })
  return {
    start: '',
    help: 'Toque na reta, ou use as setas.',
    withPencil: 'Desenhe a seta no lugar certo.',
    blank: numberLine({ steps, labels }),
    figure: (entry) => numberLine(lineWith(entry)),
    read: (entry) => values[tickOf(entry)],
    keys: (entry) =>
      ARROWS.slice(0, 2).map(({ name, shortcut, step: [right] }) => ({
        name,
        shortcut,
        entry: valueAt(Math.max(0, tickOf(entry)) + right),
      })),
    drag(entry, _, [x]) {
      const { first, step } = drawLine(lineWith(entry))
      return valueAt((x - first[0]) / step)
    },
  }
}
