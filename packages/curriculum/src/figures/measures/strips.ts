import type { Hue, Shape } from '../drawing.ts'
import { box, line, outlined, polygon, stroked, times } from '../shapes.ts'

/** Long things that can be drawn at any length. `real` is how long one can be, in centimetres. */
export const STRIPS = {
  pencil: { one: 'lápis', many: 'lápis', o: 'o', real: [5, 21] },
  ribbon: { one: 'fita', many: 'fitas', o: 'a', real: [0, 200] },
  crayon: { one: 'giz de cera', many: 'gizes de cera', o: 'o', real: [3, 14] },
  brush: { one: 'pincel', many: 'pincéis', o: 'o', real: [8, 28] },
  screw: { one: 'parafuso', many: 'parafusos', o: 'o', real: [1, 8] },
} as const

export type Strip = keyof typeof STRIPS

export function canMeasure(thing: Strip, centimetres: number): boolean {
  const [least, most] = STRIPS[thing].real
  return least <= centimetres && centimetres <= most
}

export const HUES: readonly Hue[] = ['red', 'blue', 'green', 'purple']

/** It lies from the origin to `end`, and reaches `half` up and down. */
type Draw = (end: number, half: number, hue: Hue) => Shape[]

const band = (from: number, to: number, half: number, round = 0): string =>
  box(from, -half, to - from, 2 * half, round)

const point = (from: number, to: number, half: number, tip = 0): string =>
  polygon([from, -half], [to, -tip], [to, tip], [from, half])

export const DRAW_STRIP: Record<Strip, Draw> = {
  pencil: (end, half, hue) => [
    outlined(band(0, 14, half, 3), 'pink'),
    outlined(point(end - 20, end, half), 'pale-orange'),
    outlined(point(end - 6, end, half * 0.3), 'ink'),
    outlined(band(9, end - 20, half), hue),
    stroked(line([20, -half / 3], [end - 25, -half / 3]), `pale-${hue}`, 2),
    outlined(band(9, 15, half), 'pale-grey'),
  ],
  ribbon: (end, half, hue) => [
    outlined(band(0, end, half), hue),
    ...[-0.55, 0.55].map((side) => ({
      ...stroked(line([3, half * side], [Math.max(3, end - 3), half * side]), 'paper', 1.2),
      dashed: true,
    })),
  ],
  crayon: (end, half, hue) => [
    outlined(point(end - 15, end, half * 0.8, half * 0.25), hue),
    outlined(band(0, end - 14, half, 2), hue),
    outlined(band(6, end - 20, half), `pale-${hue}`),
    stroked(band(11, end - 25, half), 'ink', 1.5),
  ],
  brush: (end, half, hue) => [
    outlined(point(end - 34, 0, half, half * 0.4), hue),
    outlined(
      `M${end} 0Q${end - 14} ${-half * 1.3} ${end - 23} ${-half * 0.6}v${half * 1.2}Q${end - 14} ${half * 1.3} ${end} 0Z`,
      'pale-brown',
    ),
    stroked(
      [-0.3, 0.3].map((side) => line([end - 22, half * side], [end - 11, half * side])).join(''),
      'brown',
      1,
    ),
    outlined(point(end - 34, end - 22, half, half * 0.65), 'pale-grey'),
  ],
  screw: (end, half) => [
    outlined(band(8, end - 14, half * 0.55), 'pale-grey'),
    outlined(point(end - 14, end, half * 0.55), 'pale-grey'),
    stroked(
      times(Math.floor((end - 36) / 7), (turn) =>
        line([end - 15 - 7 * turn, half * 0.8], [end - 19 - 7 * turn, -half * 0.8]),
      ).join(''),
    ),
    outlined(point(0, 11, half * 1.3, half * 0.55), 'grey'),
  ],
}
