import type { Hue, Shape } from '../drawing.ts'
import { box, line, outlined, polygon, stroked } from '../shapes.ts'

/** Long things that can be drawn at any length. */
export const STRIPS = {
  pencil: { one: 'lápis', o: 'o' },
  ribbon: { one: 'fita', o: 'a' },
  crayon: { one: 'giz de cera', o: 'o' },
  brush: { one: 'pincel', o: 'o' },
}

export type Strip = keyof typeof STRIPS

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
    outlined(point(end - 28, 0, half, half * 0.4), hue),
    outlined(
      polygon(
        [end - 18, -half * 0.7],
        [end - 11, -half],
        [end, 0],
        [end - 11, half],
        [end - 18, half * 0.7],
      ),
      'brown',
    ),
    outlined(point(end - 28, end - 18, half, half * 0.7), 'pale-grey'),
  ],
}
