import { type Drawing, defineFigure, type Hue, type Shape } from '../drawing.ts'
import { amount, label, spoken, tag } from '../label.ts'
import { beside, centred, shrunkTo, stacked } from '../layout.ts'
import { box, outlined, stroked } from '../shapes.ts'

export interface Pack {
  form: 'bag' | 'bottle' | 'carton' | 'pot'
  name: string
  /** As it is printed, "500 g". A "?" stands where its unit was rubbed off. */
  holds: string
}

/** Up to three. With more than one, they are lettered from A. */
export interface Packs {
  all: Pack[]
}

const FORMS = { bag: 'pacote', bottle: 'frasco', carton: 'caixa', pot: 'pote' }
const HUES: readonly Hue[] = ['orange', 'teal', 'green', 'purple', 'red']

/** How far below the top of its box each begins. */
const TOPS = { bag: 16, bottle: 0, carton: 16, pot: 32 }

/** Each is in a box of 96 by 130, with room for a label in its lower half. */
const SHAPES: Record<Pack['form'], (hue: Hue) => Shape[]> = {
  bag: (hue) => [
    outlined('M6 26H90Q102 76 90 122H6Q-6 76 6 26Z', hue),
    outlined(box(4, 16, 88, 11, 2) + box(4, 120, 88, 10, 2), `pale-${hue}`),
    stroked('M16 19v5m16-5v5m16-5v5m16-5v5m16-5v5', 'ink', 1),
  ],
  bottle: (hue) => [
    outlined(
      'M36 10V20Q3 30 3 54V120Q3 130 13 130H83Q93 130 93 120V54Q93 30 60 20V10Z',
      `pale-${hue}`,
    ),
    outlined(box(33, 0, 30, 13, 3), hue),
    stroked('M14 46Q18 36 32 31', 'paper', 3),
  ],
  carton: (hue) => [
    outlined(box(2, 34, 92, 96), hue),
    outlined('M2 34L14 16H82L94 34Z', `pale-${hue}`),
  ],
  pot: (hue) => [
    outlined('M2 44H94L89 124Q88 130 82 130H14Q8 130 7 124Z', `pale-${hue}`),
    outlined(box(0, 32, 96, 14, 4), hue),
  ],
}

const describe = ({ all }: Packs): string =>
  all
    .map(({ form, name, holds }, index) => {
      const letter = all.length > 1 ? ` ${'ABC'.charAt(index)}` : ''
      return `Embalagem${letter}, ${FORMS[form]}. No rótulo: ${name}, ${spoken(holds)}.`
    })
    .join(' ')

function drawPack({ form, name, holds }: Pack): Drawing {
  const quantity = beside(
    holds.split(' ').map((word) => amount(word, 19)),
    4,
  )
  const shapes = [
    ...SHAPES[form](HUES[name.length % HUES.length] as Hue),
    outlined(box(9, 56, 78, 58, 7), 'paper', 1),
    centred(shrunkTo(label(name, 16), 72), 48, 70),
    centred(shrunkTo(quantity, 74), 48, 96),
  ]
  return { width: 96, height: 130 - TOPS[form], shapes: [{ shapes, x: 0, y: -TOPS[form] }] }
}

function draw({ all }: Packs): Drawing {
  const drawn = all.map(drawPack)
  if (all.length === 1) return beside(drawn)
  return beside(
    drawn.map((pack, index) => stacked([pack, tag('ABC'.charAt(index), 20, 'paper')], 6)),
    14,
  )
}

export const packs = defineFigure('packs', describe, draw)
