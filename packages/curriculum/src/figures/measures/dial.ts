import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { centred, scaled } from '../layout.ts'
import { around, box, circle, line, outlined, polygon, stroked } from '../shapes.ts'
import { drawProduce, nameOfProduce, type Produce } from './produce.ts'
import { markInWords, marksOf, type Scale, scaleInWords, shareOf } from './scale.ts'

export interface Dial {
  scale: Scale
  value: number
  produce: Produce
}

/** Of the outer ends of the marks. */
const RADIUS = 100
/** In turns. The marks fan out over the top of the face, as on a market's scales. */
const SWEEP = 0.4

function describe({ scale, value, produce }: Dial): string {
  return `Uma balança ${scaleInWords(scale)}. No prato, ${nameOfProduce(produce)}. O ponteiro está ${markInWords(scale, value)}.`
}

function draw({ scale, value, produce }: Dial): Drawing {
  const turnsAt = (share: number): number => (share - 0.5) * SWEEP
  const marks = marksOf(scale).flatMap(({ share, number, length }): Shape[] => {
    const at = (radius: number) => around(radius, turnsAt(share))
    const mark = stroked(line(at(RADIUS), at(RADIUS - 18 * length)), 'ink', number ? 2.4 : 1.4)
    if (!number) return [mark]
    const [words, [x, y]] = [label(number, 17), at(1)]
    return [mark, centred(words, x * (RADIUS + 5 + words.width / 2), y * (RADIUS + 13))]
  })
  const tip = (radius: number, turns: number) =>
    around(radius, turnsAt(shareOf(scale, value)) + turns)
  const load = scaled(drawProduce(produce), 0.8)
  // Drawn around the pointer's pivot.
  const shapes = [
    outlined('M-10-132V-138H-44Q-56-138-60-146H60Q56-138 44-138H10V-132Z', 'pale-grey'),
    centred(load, 0, -147 - load.height / 2),
    outlined(box(-160, -133, 320, 149, 20), 'red'),
    outlined(box(-153, -126, 306, 135, 14), 'paper'),
    ...marks,
    { text: scale.unit, x: 122, y: -106, size: 19 },
    outlined(polygon(tip(RADIUS - 13, 0), tip(4, 0.25), tip(4, -0.25)), 'red', 1),
    outlined(circle(0, 0, 6), 'ink'),
  ]
  const top = 147 + load.height
  return { width: 320, height: top + 16, shapes: [{ shapes, x: 160, y: top }] }
}

export const dial = defineFigure('dial', describe, draw)
