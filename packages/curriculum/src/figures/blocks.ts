import { counted, listed } from '../writing.ts'
import { type Drawing, defineFigure, type Ink } from './drawing.ts'
import { beside, best, END, inGroups, START, stacked } from './layout.ts'
import { box, line, polygon, stroked, times } from './shapes.ts'

/** Base-ten blocks, the "material dourado". A place may have up to 19, before they are exchanged. */
export interface Blocks {
  thousands?: number
  hundreds?: number
  tens?: number
  ones?: number
}

const UNIT = 10
/** How far a unit of depth goes to the right, and up. */
const SLANT = 3.6

function describe({ thousands = 0, hundreds = 0, tens = 0, ones = 0 }: Blocks): string {
  const said = [
    thousands > 0 && `${counted(thousands, 'cubo grande', 'cubos grandes')} de mil`,
    hundreds > 0 && `${counted(hundreds, 'placa')} de cem`,
    tens > 0 && `${counted(tens, 'barra')} de dez`,
    ones > 0 && counted(ones, 'cubinho'),
  ].filter((place) => place !== false)
  return `Material dourado: ${listed(said) || 'nenhuma peça'}.`
}

/** Measured in little cubes, whose grooves show on all three faces. */
function block(across: number, up: number, deep: number): Drawing {
  const [wide, tall, back] = [across * UNIT, up * UNIT, deep * SLANT]
  const face = (path: string, fill: Ink) => ({ ...stroked(path, 'brown', 1.3), fill })
  const inner = (count: number, size: number, groove: (at: number) => string): string =>
    times(count - 1, (index) => groove((index + 1) * size)).join('')
  const grooves =
    inner(across, UNIT, (x) => line([x, back + tall], [x, back], [x + back, 0])) +
    inner(up, UNIT, (y) => line([0, back + y], [wide, back + y], [wide + back, y])) +
    inner(deep, SLANT, (z) =>
      line([z, back - z], [wide + z, back - z], [wide + z, back - z + tall]),
    )
  return {
    width: wide + back,
    height: tall + back,
    shapes: [
      face(polygon([0, back], [back, 0], [wide + back, 0], [wide, back]), 'pale-yellow'),
      face(
        polygon([wide, back], [wide + back, 0], [wide + back, tall], [wide, back + tall]),
        'orange',
      ),
      face(box(0, back, wide, tall), 'yellow'),
      stroked(grooves, 'brown', 0.6),
    ],
  }
}

function inRows(all: Drawing[], rows: number): Drawing {
  const lines = inGroups(all, Math.max(1, Math.ceil(all.length / rows)))
  return stacked(
    lines.map((one) => beside(one, 12, END)),
    10,
    START,
  )
}

function draw({ thousands = 0, hundreds = 0, tens = 0, ones = 0 }: Blocks): Drawing {
  const many = (count: number, one: Drawing): Drawing[] => times(count, () => one)
  // Bars and little cubes go in fives, to be counted at a glance.
  const towers = inGroups(many(ones, block(1, 1, 1)), 5).map((five) => stacked(five, 7))
  const places = [
    many(thousands, block(10, 10, 10)),
    many(hundreds, block(10, 10, 1)),
    inGroups(many(tens, block(1, 10, 1)), 5).map((five) => beside(five, 6)),
    inGroups(towers, 2).map((ten) => beside(ten, 7, END)),
  ].filter((place) => place.length > 0)
  return best(
    times(5, (index) =>
      beside(
        places.map((place) => inRows(place, index + 1)),
        24,
        END,
      ),
    ),
  )
}

export const blocks = defineFigure('blocks', describe, draw)
