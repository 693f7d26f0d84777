import { defineFigure, type Shape } from '../drawing.ts'
import { aroundMiddle } from '../layout.ts'
import { circle, filled, line, outlined, type Point, stroked, times } from '../shapes.ts'
import { arcMark, towards } from './marks.ts'

/** Clockwise, an eighth of a turn apart. */
export const POINTS = [
  'norte',
  'nordeste',
  'leste',
  'sudeste',
  'sul',
  'sudoeste',
  'oeste',
  'noroeste',
]

export interface Compass {
  /** The point that its arrow shows. */
  facing: number
  /** The eighths of a turn that are painted, clockwise. Below zero, the other way. */
  turned?: number
}

const [CENTRE, RADIUS]: [Point, number] = [[0, 0], 72]

const wayOf = (point: number): number => 90 - 45 * point

function nameAt(text: string, point: number): Shape {
  const [x, y] = towards(CENTRE, wayOf(point), RADIUS + 13)
  return { text, x: x + Math.sign(Math.round(x)) * text.length * 4, y, size: 15 }
}

export const compass = defineFigure(
  'compass',
  ({ facing }: Compass) =>
    `Rosa dos ventos. No sentido horário, igualmente espaçados: ${POINTS.join(', ')}. A seta aponta para o ${POINTS[facing]}.`,
  ({ facing, turned = 0 }) => {
    const from = wayOf(facing + Math.max(0, turned))
    return aroundMiddle(270, 190, [
      outlined(circle(0, 0, RADIUS), 'pale-blue'),
      ...(turned ? [arcMark({ vertex: CENTRE, from, size: 45 * Math.abs(turned) }, RADIUS)] : []),
      stroked(
        times(8, (at) => line(CENTRE, towards(CENTRE, wayOf(at), RADIUS))).join(''),
        'ink',
        1,
      ),
      { shapes: [outlined('M-3 0V-46H-10L0-68L10-46H3V0Z', 'red')], x: 0, y: 0, turn: 45 * facing },
      filled(circle(0, 0, 6), 'ink'),
      ...POINTS.map(nameAt),
    ])
  },
)
