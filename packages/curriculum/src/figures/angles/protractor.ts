import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { box, circle, filled, line, outlined, type Point, stroked, times } from '../shapes.ts'
import { arcMark, towards, wedge } from './marks.ts'

export interface Protractor {
  /** The directions of the angle's two sides, which are the inner scale's numbers. */
  sides: readonly [number, number]
  /** The second side has a handle. */
  handle?: boolean
}

const [RIM, OUTER, INNER, HOLE, ARM] = [152, 125, 94, 66, 168]
export const CENTRE: Point = [ARM + 4, ARM + 6]

const ray = (way: number, from: number, to: number): string =>
  line(towards(CENTRE, way, from), towards(CENTRE, way, to))

const half = (radius: number): string => wedge({ vertex: CENTRE, from: 0, size: 180 }, radius)

const describe = ({ sides }: Protractor): string =>
  [
    'Um ângulo sob um transferidor. O zero da escala de fora fica à esquerda, e o da escala de dentro, à direita.',
    ...sides.map(
      (way, at) =>
        `${at ? 'O outro' : 'Um lado'} passa pelo ${180 - way} de fora e pelo ${way} de dentro.`,
    ),
  ].join(' ')

function numberAt(way: number, isOuter: boolean, isCrossed: boolean): Shape {
  const [x, y] = towards(CENTRE, way, isOuter ? OUTER : INNER)
  const text = `${isOuter ? 180 - way : way}`
  // A side passes under its numbers, which would otherwise be struck out.
  const card = filled(
    box(-4.4 * text.length, -6, 8.8 * text.length, 12, 4),
    isOuter ? 'pale-blue' : 'paper',
  )
  return {
    shapes: [...(isCrossed ? [card] : []), { text, x: 0, y: 0, size: 14.3 }],
    x,
    y,
    // Along the radius there is room for digits that a phone can show.
    turn: way > 90 ? 180 - way : -way,
  }
}

function draw({ sides, handle }: Protractor): Drawing {
  const [from, to] = [Math.min(...sides), Math.max(...sides)]
  const tick = (way: number): string => ray(way, RIM - (way % 10 ? (way % 5 ? 5 : 9) : 12), RIM)
  const ticks = (isLong: boolean): string =>
    times(181, (way) => ((way % 5 === 0) === isLong ? tick(way) : '')).join('')
  const [x, y] = CENTRE
  const edge = (radius: number): string => box(x - radius, y - 1, 2 * radius, 14)
  const numbers = times(19, (tens) =>
    [true, false].map((isOuter) => numberAt(10 * tens, isOuter, sides.includes(10 * tens))),
  )
  return {
    width: 2 * x,
    height: y + 16,
    shapes: [
      stroked(half(RIM) + edge(RIM), 'ink', 3),
      filled(half(RIM) + edge(RIM), 'pale-blue'),
      filled(half((OUTER + INNER) / 2) + edge((OUTER + INNER) / 2), 'paper'),
      stroked(half(HOLE), 'grey', 1),
      stroked(times(19, (tens) => ray(10 * tens, HOLE, INNER - 15)).join(''), 'grey', 0.9),
      stroked(ticks(false), 'ink', 0.5),
      stroked(ticks(true), 'ink', 1),
      ...(to > from ? [arcMark({ vertex: CENTRE, from, size: to - from }, 36)] : []),
      stroked(sides.map((way) => ray(way, 0, ARM)).join(''), 'red', 2.6),
      ...numbers.flat(),
      filled(circle(x, y, 3.5), 'ink'),
      ...(handle ? [outlined(circle(...towards(CENTRE, sides[1], ARM - 5), 8), 'yellow')] : []),
    ],
  }
}

export const protractor = defineFigure('protractor', describe, draw)
