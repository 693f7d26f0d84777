import { listed, whole } from '../writing.ts'
import { carton } from './carton.ts'
import { type Drawing, defineFigure, type Shape } from './drawing.ts'
import { label } from './label.ts'
import {
  beside,
  centred,
  END,
  inGroups,
  scaled,
  shrunkTo,
  stacked,
  tallest,
  widest,
} from './layout.ts'
import { box, circle, line, outlined, polygon, stroked } from './shapes.ts'

/** A number is a weight with that on it. A "?" is a closed box. */
type Load = number | '?'

export interface Balance {
  /** Up to six on each pan. */
  left: Load[]
  right: Load[]
  /** The lower pan, if it is not level. */
  down?: 'left' | 'right'
}

const TILT = 13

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

/** With any two drawings on its pans. */
export function drawBalance(heaps: Drawing[], down?: Balance['down']): Drawing {
  const half = Math.max(112, widest(heaps) + 10) / 2
  const arm = half + 12
  const drop = down ? (down === 'left' ? -TILT : TILT) : 0
  // Drawn around the pivot.
  const pans = heaps.map(
    (heap, index): Shape => ({
      x: index ? arm : -arm,
      y: index ? drop : -drop,
      shapes: [
        stroked('M0 0V-22', 'ink', 4),
        outlined(`M${-half} -32H${half}q-4 10-18 10H${18 - half}q-14 0-18-10Z`, 'orange'),
        outlined(circle(0, 0, 4.5), 'paper'),
        centred(heap, 0, -33 - heap.height / 2),
      ],
    }),
  )
  const beam = line([-arm, -drop], [arm, drop])
  const shapes = [
    outlined('M-6 0H6L20 30H-20Z', 'blue'),
    outlined(box(-44, 29, 88, 9, 4), 'blue'),
    stroked(beam, 'ink', 8),
    stroked(beam, 'pale-blue', 5),
    {
      shapes: [outlined('M-4 0L0-24L4 0Z', 'red')],
      x: 0,
      y: 0,
      turn: (Math.atan2(drop, arm) * 180) / Math.PI,
    },
    outlined(circle(0, 0, 6.5), 'yellow'),
    ...pans,
  ]
  const top = 33 + tallest(heaps) + Math.abs(drop)
  return { width: 2 * (arm + half), height: top + 38, shapes: [{ shapes, x: arm + half, y: top }] }
}

export const balance = defineFigure('balance', describe, ({ left, right, down }) =>
  drawBalance([heapOf(left), heapOf(right)], down),
)
