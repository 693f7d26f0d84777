import { counted } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { tag } from '../label.ts'
import { centred } from '../layout.ts'
import { box, filled, line, type Point, stroked, times } from '../shapes.ts'

/** Two squared sheets, B on top of A, with their bottom right corners together. A is the wider, and B the taller. */
export interface Sheets {
  under: Point
  over: Point
}

/** The width that a letter takes beside its sheet. */
const LETTER = 34

const inRows = (rows: number, each: number): string =>
  `${counted(rows, 'fileira')} de ${counted(each, 'quadradinho')}`

const describe = ({ under: [wide, low], over: [narrow, tall] }: Sheets): string =>
  `Duas folhas quadriculadas. De A, sobra à esquerda uma parte com ${inRows(low, wide - narrow)}. De B, sobra em cima uma parte com ${inRows(tall - low, narrow)}.`

function draw({ under, over }: Sheets): Drawing {
  const side = Math.min(32, 250 / under[0], 180 / over[1])
  // Drawn from the corner that they share.
  const outline = ([wide, tall]: Point): string =>
    box(-wide * side, -tall * side, wide * side, tall * side)
  const ruled = ([wide, tall]: Point): string =>
    times(wide, (x) => line([-x * side, 0], [-x * side, -tall * side])).join('') +
    times(tall, (y) => line([0, -y * side], [-wide * side, -y * side])).join('')
  const [left, low] = [-under[0] * side, -under[1] * side]
  const height = over[1] * side
  const shapes = [
    filled(outline(under), 'yellow'),
    filled(outline(over), 'pale-blue'),
    { ...filled(outline([over[0], under[1]]), 'green'), texture: 'stripes' as const },
    stroked(ruled(under) + ruled(over), 'grey', 1),
    stroked(outline(under) + outline(over), 'ink', 2.5),
    centred(tag('A', 20, 'yellow'), left - LETTER / 2 - 2, low / 2),
    centred(tag('B', 20, 'pale-blue'), LETTER / 2 + 2, 15 - height),
  ]
  return { width: 2 * LETTER - left, height, shapes: [{ shapes, x: LETTER - left, y: height }] }
}

export const sheets = defineFigure('sheets', describe, draw)
