import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { ICON, ICONS } from '../icons.ts'
import { aroundMiddle } from '../layout.ts'
import { NOUNS, type Thing } from '../nouns.ts'
import { around, box, circle, filled, outlined, type Point, stroked } from '../shapes.ts'

const SKINS = ['pale-brown', 'pale-orange', 'brown'] as const
const SHIRTS = ['green', 'orange', 'purple', 'red'] as const

const iconAt = (thing: Thing, [x, y]: Point, scale = 1): Shape => ({
  shapes: ICONS[thing](),
  x,
  y,
  scale,
})

const colours = (look: number) => ({
  skin: SKINS[look % SKINS.length] ?? 'pale-brown',
  shirt: SHIRTS[look % SHIRTS.length] ?? 'green',
})

export interface Holding {
  /** At the left and at the right of the picture. */
  things: readonly [Thing, Thing]
  facesYou: boolean
  /** Chooses skin and clothes. */
  look: number
  /** Writes which hand is which. */
  named?: boolean
}

function standing({ facesYou, look }: Holding): Shape[] {
  const { skin, shirt } = colours(look)
  const limbs = 'M-18-14L-42 4L-62-8M18-14L42 4L62-8M-10 44V70M10 44V70'
  const face = [
    filled('M-23-52A23 23 0 0 1 23-52Q4-54-6-63Q-12-53-23-52Z', 'ink'),
    filled(circle(-8, -47, 4.4) + circle(8, -47, 4.4), 'paper'),
    filled(circle(-8, -47, 2.6) + circle(8, -47, 2.6), 'ink'),
    outlined('M-8-38Q0-26 8-38Z', 'paper', 1.3),
  ]
  const back = [
    filled('M-23-46A23 24 0 1 1 23-46Q20-30 0-30Q-20-30-23-46Z', 'ink'),
    stroked('M-9-16Q0-30 9-16', 'ink', 3),
    outlined(box(-16, -17, 32, 38, 9), 'yellow'),
    outlined(box(-10, 2, 20, 13, 3), 'pale-yellow'),
  ]
  return [
    stroked(limbs, 'ink', 12),
    stroked(limbs, skin, 9),
    outlined(circle(-64, -9, 8) + circle(64, -9, 8), skin),
    outlined(box(-22, 68, 19, 10, 5) + box(3, 68, 19, 10, 5), 'grey'),
    outlined('M-19 24H19L20 50H2L0 40L-2 50H-20Z', 'blue'),
    outlined('M-14-26H14L36-11L27 2L19-3V27H-19V-3L-27 2L-36-11Z', shirt),
    outlined(circle(-23, -46, 5) + circle(23, -46, 5), skin),
    outlined(circle(0, -49, 23), skin),
    ...(facesYou ? face : back),
  ]
}

function drawHolding(shows: Holding): Drawing {
  const { things, facesYou, named } = shows
  const hands = facesYou ? ['direita', 'esquerda'] : ['esquerda', 'direita']
  return aroundMiddle(240, 160, [
    ...standing(shows),
    ...things.map((thing, side) => iconAt(thing, [side ? 65 : -65, -33], 1.3)),
    ...(named ? hands : []).map((text, side) => ({ text, x: side ? 74 : -74, y: 24, size: 18 })),
  ])
}

/** A child with a thing in each hand. */
export const holding = defineFigure(
  'holding',
  ({ things: [left, right], facesYou }: Holding) =>
    `Uma criança ${facesYou ? 'de frente' : 'de costas'} para você segura duas coisas. Da esquerda para a direita do desenho: ${NOUNS[left].one} e ${NOUNS[right].one}.`,
  drawHolding,
)

export interface Surrounded {
  /** Clockwise from the top of the picture. */
  things: readonly Thing[]
  /** Which of them she faces. */
  facing: number
  look: number
  /** Writes her right and her left by her hands. */
  named?: boolean
}

const REACH = 84

function fromAbove(look: number): Shape[] {
  const { skin, shirt } = colours(look)
  const arms = 'M-20 2L-36-4M20 2L36-4'
  return [
    stroked('M0-31V-46', 'ink', 3.5),
    filled('M0-55L8-43H-8Z', 'ink'),
    outlined(box(-16, -27, 12, 26, 6) + box(4, -27, 12, 26, 6), 'grey'),
    stroked(arms, 'ink', 11),
    stroked(arms, skin, 8),
    outlined(circle(-38, -5, 6) + circle(38, -5, 6), skin),
    outlined(box(-14, 6, 28, 20, 7), 'yellow'),
    outlined(box(-27, -8, 54, 22, 11), shirt),
    outlined(circle(0, -15, 4), skin),
    outlined(circle(0, 0, 15), skin),
    filled('M-14-5Q0-11 14-5A15 15 0 1 1-14-5Z', 'ink'),
  ]
}

function drawSurrounded({ things, facing, look, named }: Surrounded): Drawing {
  const side = 2 * REACH + ICON
  const names = ['esquerda', 'direita'].map((text, right) => {
    const [x, y] = around(REACH, (facing + (right ? 1 : -1)) / 4)
    const beside: Point = facing % 2 ? [x + 64, y] : [x, y + 32]
    return { text, x: beside[0], y: beside[1], size: 17 }
  })
  return aroundMiddle(side + 40, side, [
    filled(circle(0, 0, 60), 'pale-green'),
    { shapes: fromAbove(look), x: 0, y: 0, turn: facing * 90 },
    ...things.map((thing, at) => iconAt(thing, around(REACH, at / 4), 1.1)),
    ...(named ? names : []),
  ])
}

/** A child seen from above, with a thing on each of her four sides. */
export const surrounded = defineFigure(
  'surrounded',
  ({ things, facing }: Surrounded) =>
    `Uma criança vista de cima. Começando por onde ela olha, e girando para a direita: ${listed(
      things.map((_, at) => NOUNS[things[(facing + at) % 4] as Thing].one),
    )}.`,
  drawSurrounded,
)
