import { counted, listed } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label } from '../label.ts'
import { beside, centred, END, inGroups, stacked } from '../layout.ts'
import { drawBalance } from '../pans.ts'
import { box, outlined, polygon, times } from '../shapes.ts'
import { drawProduce, nameOfProduce, type Produce } from './produce.ts'

export interface Weighing {
  produce: Produce
  /** What keeps it level: so many cubes, or weights in a unit. */
  against: number | { weights: number[]; unit: string }
}

function describe({ produce, against }: Weighing): string {
  const other =
    typeof against === 'number'
      ? `${counted(against - 2, 'cubo')} e mais 2`
      : `pesos de ${listed(against.weights.map((weight) => `${weight} ${against.unit}`))}`
  return `Uma balança em equilíbrio. Num prato, ${nameOfProduce(produce)}. No outro, ${other}.`
}

const CUBE: Drawing = {
  width: 21,
  height: 21,
  shapes: [outlined(box(0, 0, 21, 21, 3), 'pale-purple')],
}

function drawWeight(text: string): Drawing {
  const words = label(text, 17)
  const width = words.width + 14
  return {
    width,
    height: 38,
    shapes: [
      outlined(box(width / 2 - 7, 0, 14, 11, 4), 'grey'),
      outlined(polygon([5, 9], [width - 5, 9], [width, 38], [0, 38]), 'pale-grey'),
      centred(words, width / 2, 24),
    ],
  }
}

function draw({ produce, against }: Weighing): Drawing {
  const rows =
    typeof against === 'number'
      ? inGroups(
          times(against, () => CUBE),
          5,
        )
      : inGroups(
          against.weights.map((weight) => drawWeight(`${weight} ${against.unit}`)),
          2,
        )
  const heap = stacked(rows.map((row) => beside(row, 2, END)).reverse(), 1)
  return drawBalance([drawProduce(produce), heap])
}

export const weighing = defineFigure('weighing', describe, draw)
