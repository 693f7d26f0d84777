import { type Drawing, defineFigure } from '../drawing.ts'
import { box, filled, line, outlined, stroked } from '../shapes.ts'
import { markInWords, printed, type Scale, scaleInWords, shareOf, uprightMarks } from './scale.ts'

export interface Jug {
  scale: Scale
  value: number
}

/** Where the mark of zero is, and how far above it the last one is. */
export const JUG = { bottom: 176, height: 150 }
const [LEFT, RIGHT] = [44, 148]

function describe({ scale, value }: Jug): string {
  if (scale.step < scale.most)
    return `Uma jarra ${scaleInWords(scale)}. A água está ${markInWords(scale, value)}.`
  const tenths = Math.round(10 * shareOf(scale, value))
  return `Uma jarra com a marca de ${printed(scale, scale.most)} ${scale.unit} no alto. De 10 partes dessa altura, a água ocupa ${tenths}.`
}

function draw({ scale, value }: Jug): Drawing {
  const { bottom, height } = JUG
  const depth = shareOf(scale, value) * height
  const level = bottom - depth
  const glass = `M${LEFT - 14} 4H${RIGHT}V${bottom}H${LEFT}V20Z`
  return {
    width: 218,
    height: bottom + 9,
    shapes: [
      outlined(
        'M44 38H20Q2 38 2 58V108Q2 128 20 128H44V116H24Q14 116 14 106V60Q14 50 24 50H44Z',
        'pale-grey',
      ),
      filled(box(LEFT, level, RIGHT - LEFT, depth), 'pale-blue'),
      stroked(line([LEFT, level], [RIGHT, level]), 'blue', 3),
      stroked(glass, 'ink', 2.5),
      outlined(box(LEFT - 3, bottom, RIGHT - LEFT + 3, 7, 3), 'pale-grey'),
      // The numbers are outside the glass, where the water's line cannot cross them.
      { shapes: uprightMarks(scale, height, 16), x: RIGHT, y: bottom },
      { text: scale.unit, x: RIGHT + 32, y: 8, size: 15 },
    ],
  }
}

export const jug = defineFigure('jug', describe, draw)
