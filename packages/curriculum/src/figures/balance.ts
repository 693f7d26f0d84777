import { listed, whole } from '../writing.ts'
import { carton } from './carton.ts'
import { type Drawing, defineFigure } from './drawing.ts'
import { label } from './label.ts'
import { beside, centred, END, inGroups, scaled, shrunkTo, stacked } from './layout.ts'
import { drawBalance } from './pans.ts'
import { box, outlined, polygon } from './shapes.ts'

/** A number is a weight with that on it. A "?" is a closed box. */
type Load = number | '?'

export interface Balance {
  /** Up to six on each pan. */
  left: Load[]
  right: Load[]
  /** The lower pan, if it is not level. */
  down?: 'left' | 'right'
}

function describe({ left, right, down }: Balance): string {
  const pan = (loads: Load[]): string =>
    listed(
      loads.map((load) => (load === '?' ? 'uma caixa fechada' : `um peso de ${whole(load)}`)),
    ) || 'nada'
  const state = down
    ? `com o prato da ${down === 'left' ? 'esquerda' : 'direita'} mais baixo`
    : 'em equilíbrio'
  return `Uma balança ${state}. No prato da esquerda: ${pan(left)}. No da direita: ${pan(right)}.`
}

function drawLoad(load: Load): Drawing {
  if (load === '?') return scaled(carton(load), 0.66)
  const number = shrunkTo(label(whole(load), 20), 50)
  const width = Math.max(40, number.width + 14)
  return {
    width,
    height: 41,
    shapes: [
      outlined(box(width / 2 - 7, 0, 14, 11, 4), 'grey'),
      outlined(polygon([5, 9], [width - 5, 9], [width, 41], [0, 41]), 'pale-grey'),
      centred(number, width / 2, 26),
    ],
  }
}

const heapOf = (loads: Load[]): Drawing =>
  stacked(
    inGroups(loads.map(drawLoad), loads.length === 4 ? 2 : 3)
      .map((row) => beside(row, 3, END))
      .reverse(),
    1,
  )

export const balance = defineFigure('balance', describe, ({ left, right, down }) =>
  drawBalance([heapOf(left), heapOf(right)], down),
)
