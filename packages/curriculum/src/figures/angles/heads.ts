import type { Shape } from '../drawing.ts'
import { circle, filled, outlined, stroked } from '../shapes.ts'

/** The right half of a head, and its mirror image. */
const both = (...shapes: Shape[]): Shape[] => [...shapes, { shapes, x: 0, y: 0, mirrored: true }]

const EYES = both(filled(circle(8, -3, 2.6), 'ink'))
const LONG = 'M0-24Q10-24 11-14Q15-4 15 3A15 14 0 0 1-15 3Q-15-4-11-14Q-10-24 0-24Z'

/** Each is seen from above, around the origin, and looks up the page. */
export const HEADS = {
  gato: (): Shape[] => [
    ...both(outlined('M4 12L19 23L16 2Z', 'orange'), stroked('M8-11L25-17M10-8L27-9', 'ink', 1)),
    outlined(circle(0, 0, 16), 'orange'),
    filled('M-3.5-15H3.5L0-10Z', 'ink'),
    ...EYES,
  ],
  cachorro: (): Shape[] => [
    outlined(LONG, 'pale-brown'),
    ...both(outlined('M11 12Q25 14 23-8Q14-8 11 12Z', 'brown')),
    filled(circle(0, -21, 4.5), 'ink'),
    ...EYES,
  ],
  ovelha: (): Shape[] => [
    ...both(outlined('M13-1Q24-6 29 2Q22 8 13 5Z', 'pale-grey')),
    outlined(LONG, 'pale-grey'),
    outlined(
      'M-13 6A6 6 0 0 1-4 3A5 5 0 0 1 4 3A6 6 0 0 1 13 6A7 7 0 0 1 9 18A10 10 0 0 1-9 18A7 7 0 0 1-13 6Z',
      'paper',
    ),
    filled('M-3.5-22H3.5L0-17Z', 'ink'),
    ...EYES,
  ],
  vaca: (): Shape[] => [
    ...both(
      outlined('M13-1Q24-6 29 2Q22 8 13 5Z', 'brown'),
      outlined('M11 9Q24 10 21 25Q17 16 7 15Z', 'pale-brown'),
    ),
    outlined(LONG, 'paper'),
    filled('M-14 3Q-2 2 0 16Q-13 15-14 3Z', 'brown'),
    outlined('M-7-27H7A7.5 7.5 0 0 1 7-12H-7A7.5 7.5 0 0 1-7-27Z', 'pale-pink'),
    ...both(filled(circle(6, -20, 2), 'ink')),
    ...EYES,
  ],
}
