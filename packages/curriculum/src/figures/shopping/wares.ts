import { capitalised } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { ICON, ICONS } from '../icons.ts'
import { label } from '../label.ts'
import { aroundMiddle, beside, centred, scaled, stacked } from '../layout.ts'
import { NOUNS, type Thing } from '../nouns.ts'
import { circle, outlined, polygon } from '../shapes.ts'

export interface Ware {
  thing: Thing
  /** As its tag says it. */
  price: string
}

function priceTag(price: string): Drawing {
  const words = label(price, 20)
  const [width, height] = [words.width + 30, 32]
  return {
    width,
    height,
    shapes: [
      outlined(polygon([0, 16], [14, 0], [width, 0], [width, height], [14, height]), 'pale-yellow'),
      outlined(circle(12, 16, 2.8), 'paper', 1.2),
      centred(words, width / 2 + 7, 16),
    ],
  }
}

function draw(all: Ware[]): Drawing {
  const pairs = all.map(({ thing, price }) => [
    scaled(aroundMiddle(ICON, ICON, ICONS[thing]()), 1.3),
    priceTag(price),
  ])
  // One alone is kept low, to leave room for the money under it.
  return beside(
    pairs.map((pair) => (all.length > 1 ? stacked : beside)(pair, 3)),
    12,
  )
}

/** Up to three things for sale. */
export const wares = defineFigure<Ware[]>(
  'wares',
  (all) => all.map(({ thing, price }) => `${capitalised(NOUNS[thing].one)}: ${price}.`).join(' '),
  draw,
)
