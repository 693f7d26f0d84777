import { type Drawing, defineFigure, type Hue, type Shape } from '../drawing.ts'
import { tag } from '../label.ts'
import { beside, centred, END, START, stacked } from '../layout.ts'
import { box, circle, filled, line, outlined, polygon, stroked, times } from '../shapes.ts'
import { DRAW_STRIP, HUES, STRIPS, type Strip } from './strips.ts'

const UPRIGHTS = {
  tree: { one: 'pinheiro', many: 'pinheiros', o: 'o' },
  building: { one: 'prédio', many: 'prédios', o: 'o' },
  candle: { one: 'vela', many: 'velas', o: 'a' },
  door: { one: 'porta', many: 'portas', o: 'a' },
}

type Upright = keyof typeof UPRIGHTS

export const NAMES = { ...STRIPS, ...UPRIGHTS }

export interface Sizes {
  thing: Strip | Upright
  /** Three or four, lettered from A. `along` is from 3 to 9 and `across` from 2 to 5. */
  all: { along: number; across: number }[]
}

/** It stands on the origin, and reaches `half` to each side. */
const DRAW_UPRIGHT: Record<Upright, (tall: number, half: number, hue: Hue) => Shape[]> = {
  tree: (tall, half) => [
    outlined(box(-5, -tall / 4, 10, tall / 4), 'brown'),
    ...times(3, (tier) => {
      const [base, reach] = [-tall * (0.16 + tier * 0.23), half * (1 - tier * 0.2)]
      return outlined(polygon([-reach, base], [0, base - tall * 0.38], [reach, base]), 'green')
    }),
  ],
  building: (tall, half, hue) => [
    outlined(box(-half, -tall, 2 * half, tall), `pale-${hue}`),
    outlined(box(-half, -tall, 2 * half, 5), hue),
    ...times(Math.floor((tall - 24) / 16), (floor) =>
      outlined(
        [-0.7, 0.2].map((side) => box(half * side, 10 + floor * 16 - tall, half / 2, 9)).join(''),
        'paper',
        1,
      ),
    ),
    outlined(box(-5, -14, 10, 14), hue),
  ],
  candle: (tall, half, hue) => [
    outlined(box(-half, 17 - tall, 2 * half, tall - 17, 3), `pale-${hue}`),
    outlined(box(-half, 17 - tall, 2 * half, 7, 3), hue),
    outlined(`M0 ${-tall}Q11 ${13 - tall} 0 ${15 - tall}Q-11 ${13 - tall} 0 ${-tall}Z`, 'yellow'),
    stroked(line([0, 17 - tall], [0, 11 - tall])),
  ],
  door: (tall, half, hue) => [
    outlined(box(-half, -tall, 2 * half, tall), hue),
    outlined(box(4 - half, 5 - tall, 2 * half - 8, tall * 0.3, 2), `pale-${hue}`, 1),
    outlined(circle(half - 5, -tall * 0.45, 2.6), 'yellow', 1),
  ],
}

const isUpright = (thing: Sizes['thing']): thing is Upright => thing in UPRIGHTS
const letterOf = (index: number): string => 'ABCD'.charAt(index)

function describe({ thing, all }: Sizes): string {
  const long = isUpright(thing) ? 'altura' : 'comprimento'
  const wide = ['ribbon', 'tree', 'building', 'door'].includes(thing) ? 'largura' : 'grossura'
  const each = all.map(
    ({ along, across }, index) =>
      `${NAMES[thing].one} ${letterOf(index)}, ${long} ${along} e ${wide} ${across}`,
  )
  return `Lado a lado: ${each.join('; ')}.`
}

function draw({ thing, all }: Sizes): Drawing {
  const drawn = all.map(({ along, across }, index): Drawing => {
    const [letter, hue] = [tag(letterOf(index), 20, 'paper'), HUES[index] as Hue]
    if (!isUpright(thing)) {
      const shapes = DRAW_STRIP[thing](along * 30, across * 3.6, hue)
      return { width: 312, height: 42, shapes: [centred(letter, 15, 21), { shapes, x: 40, y: 21 }] }
    }
    const tall = along * 16
    const shapes = DRAW_UPRIGHT[thing](tall, across * 7, hue)
    const ground = filled(box(0, tall, 78, 4), 'grey')
    return {
      width: 78,
      height: tall + 38,
      shapes: [ground, { shapes, x: 39, y: tall }, centred(letter, 39, tall + 24)],
    }
  })
  return isUpright(thing) ? beside(drawn, 0, END) : stacked(drawn, 0, START)
}

export const sizes = defineFigure('sizes', describe, draw)
