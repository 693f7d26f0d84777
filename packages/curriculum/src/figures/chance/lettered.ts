import { defineFigure, type Figure } from '../drawing.ts'
import { tag } from '../label.ts'
import { beside, END, stacked } from '../layout.ts'

export const LETTERS = ['A', 'B', 'C']

/** Three jars or spinners to choose from, which would be too small to count on buttons. */
export const lettered = defineFigure(
  'lettered',
  (all: Figure[]) => all.map(({ alt }, at) => `${LETTERS[at]}: ${alt}`).join(' '),
  (all) => {
    const drawings = all.map((one) => one.draw())
    const size = beside(drawings).width / 16
    const named = drawings.map((one, at) =>
      stacked([one, tag(LETTERS[at] ?? '', size, 'paper')], 8),
    )
    return beside(named, 14, END)
  },
)
