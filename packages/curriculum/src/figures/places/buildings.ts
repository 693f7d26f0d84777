import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { aroundMiddle, beside, within } from '../layout.ts'
import { box, circle, filled, outlined, stroked, times } from '../shapes.ts'

interface Views {
  /** Its form, in words. */
  form: string
  /** From the street, a little from above, standing on y = 0. */
  side: Shape[]
  /** What a photograph from the air shows, in words and around the origin. */
  roof: string
  top: Shape[]
}

const roundWall = (top: number): string => `M-26 ${top}V-8A26 9 0 0 0 26-8V${top}Z`
const doorAt = (x: number): Shape => outlined(box(x, -20, 12, 20), 'brown', 1)

// Every roof is of one colour, so that only its form tells which it is.
const VIEWS = {
  prédio: {
    form: 'um prédio em forma de bloco, de topo plano',
    side: [
      outlined('M20 0L38-16V-112L20-96Z', 'blue'),
      outlined(box(-34, -96, 54, 96), 'pale-blue'),
      outlined('M-34-96L-16-112H38L20-96Z', 'pale-red'),
      outlined(
        times(6, (at) => box(-26 + (at % 2) * 24, -88 + (at >> 1) * 22, 14, 13)).join(''),
        'paper',
        1,
      ),
      doorAt(-13),
    ],
    roof: 'quadrado liso',
    top: [outlined(box(-17, -17, 34, 34), 'pale-red')],
  },
  'caixa-d’água': {
    form: 'uma caixa-d’água em forma de cilindro',
    side: [
      outlined(roundWall(-76), 'pale-grey'),
      outlined('M-26-76A26 9 0 0 0 26-76A26 9 0 0 0-26-76Z', 'pale-red'),
      stroked(`M-4-67V0M6-67V0${times(7, (at) => `M-4 ${-60 + at * 9}h10`).join('')}`, 'ink', 1),
    ],
    roof: 'círculo liso',
    top: [outlined(circle(0, 0, 17), 'pale-red')],
  },
  casa: {
    form: 'uma casa com telhado de duas águas',
    side: [
      outlined('M14 0L40-22V-58L14-36Z', 'yellow'),
      outlined('M-38 0V-36L-12-58L14-36V0Z', 'pale-yellow'),
      outlined('M-12-58L14-80L40-58L14-36Z', 'pale-red'),
      doorAt(-18),
    ],
    roof: 'retângulo com uma linha no meio',
    top: [outlined(box(-17, -21, 34, 42), 'pale-red'), stroked('M0-21V21')],
  },
  torre: {
    form: 'uma torre com telhado em forma de pirâmide',
    side: [
      outlined('M16 0L34-14V-72L16-58Z', 'green'),
      outlined(box(-32, -58, 48, 58), 'pale-green'),
      outlined('M-32-58L1-108L16-58ZM16-58L1-108L34-72Z', 'pale-red'),
      outlined(circle(-8, -40, 7), 'paper', 1),
      doorAt(-14),
    ],
    roof: 'quadrado com as diagonais',
    top: [outlined(box(-17, -17, 34, 34), 'pale-red'), stroked('M-17-17L17 17M17-17L-17 17')],
  },
  quiosque: {
    form: 'um quiosque com telhado em forma de cone',
    side: [
      outlined(roundWall(-44), 'pale-orange'),
      outlined('M-34-42A34 10 0 0 0 34-42L0-84Z', 'pale-red'),
      doorAt(-6),
    ],
    roof: 'círculo com um ponto no centro',
    top: [outlined(circle(0, 0, 19), 'pale-red'), filled(circle(0, 0, 3), 'ink')],
  },
} satisfies Record<string, Views>

export type Building = keyof typeof VIEWS

export const roofOf = (building: Building): string => VIEWS[building].roof

export const fromStreet = defineFigure(
  'buildings',
  (row: readonly Building[]) =>
    `Da esquerda para a direita: ${row.map((one) => VIEWS[one].form).join('; ')}.`,
  (row): Drawing => {
    const all = beside(
      row.map((one) => aroundMiddle(84, 116, [{ shapes: VIEWS[one].side, x: 0, y: 56 }])),
      14,
    )
    return within(all, all.width + 20, 132, filled(box(0, 90, all.width + 20, 42, 8), 'pale-green'))
  },
)

export const fromAir = defineFigure(
  'roofs',
  (row: readonly Building[]) => listed(row.map(roofOf)),
  (row) => beside(row.map((one) => aroundMiddle(42, 46, VIEWS[one].top))),
)
