import { counted, listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { circle, filled, line, outlined, type Point, polygon, stroked, times } from '../shapes.ts'
import { badge, ruling, type Spots, spotAt, WAYS } from './spots.ts'
import { drawTrail, headingsOf, waysSaid } from './trail.ts'

export interface Plane {
  points: readonly { name: string; at: Point }[]
  /** Joined in order, and painted once it ends where it began. */
  outline?: readonly Point[]
  /** The pupil's own point. */
  mark?: Point
  /** Dashed lines lead from it to the axes. */
  read?: Point
  trail?: readonly Point[]
  /** An arrow leaves the first point with this heading. */
  heading?: number
}

const [LAST_X, LAST_Y, SIDE] = [10, 7, 26]

export const CROSSINGS: Spots = {
  columns: LAST_X + 1,
  rows: LAST_Y + 1,
  first: [28, LAST_Y * SIDE + 30],
  step: [SIDE, -SIDE],
}

const at = (point: Point): Point => spotAt(CROSSINGS, point)

/** The height comes first, so that the words are not the ordered pair itself. */
const pointSaid = ([x, y]: Point): string =>
  `${counted(y, 'unidade')} acima da origem e ${x} à direita`

/** A trail's headings are the picture's, whose rows count downwards. */
const downwards = (trail: readonly Point[]): Point[] => trail.map(([x, y]) => [x, LAST_Y - y])

const describe = ({ points, outline, mark, trail, heading }: Plane): string =>
  [
    'Plano cartesiano.',
    ...points.map(({ name, at }) => `Ponto ${name}: ${pointSaid(at)}.`),
    heading !== undefined && `Dele sai uma seta ${WAYS[heading]}.`,
    outline && `Uma linha liga ${listed(points.map(({ name }) => name))}.`,
    trail && `O caminho vai ${waysSaid(headingsOf(downwards(trail)))}.`,
    mark && `Seu ponto: ${pointSaid(mark)}.`,
  ]
    .filter(Boolean)
    .join(' ')

const TIP = filled('M0-8L5 2H-5Z', 'ink')

function drawAxes(): Shape[] {
  const [[left, bottom], [right, top]] = [at([0, 0]), at([LAST_X, LAST_Y])]
  return [
    { shapes: [stroked(ruling(LAST_X, LAST_Y, SIDE), 'grey', 0.7)], x: left, y: top },
    stroked(line([left, top - 8], [left, bottom], [right + 8, bottom]), 'ink', 2),
    { shapes: [TIP], x: left, y: top - 8 },
    { shapes: [TIP], x: right + 8, y: bottom, turn: 90 },
    { text: 'y', x: left + 13, y: top - 22, size: 18 },
    { text: 'x', x: right + 17, y: bottom - 13, size: 18 },
    ...times(LAST_X + 1, (x) => ({ text: `${x}`, x: at([x, 0])[0], y: bottom + 20, size: 18 })),
    ...times(LAST_Y + 1, (y) => ({ text: `${y}`, x: left - 21, y: at([0, y])[1], size: 18 })),
  ]
}

const POINTER = [stroked('M0 0V-20', 'red', 4), outlined('M0-28L7-16H-7Z', 'red', 1)]

function draw({ points, outline = [], mark, read, trail = [], heading }: Plane): Drawing {
  const corners = outline.map(at)
  const isClosed = outline.length > 3 && String(outline[0]) === String(outline[outline.length - 1])
  const [x, y] = at(points[0]?.at ?? [0, 0])
  const rows: Spots = { ...CROSSINGS, first: at([0, LAST_Y]), step: [SIDE, SIDE] }
  const guides = read && line(at([read[0], 0]), at(read), at([0, read[1]]))
  return {
    width: at([LAST_X, 0])[0] + 24,
    height: CROSSINGS.first[1] + 28,
    shapes: [
      ...(isClosed ? [filled(polygon(...corners), 'pale-blue')] : []),
      ...drawAxes(),
      ...(corners.length > 0 ? [stroked(line(...corners), 'blue', 3)] : []),
      ...(guides ? [{ ...stroked(guides, 'red', 2.2), dashed: true }] : []),
      ...drawTrail(rows, downwards(trail)),
      ...(heading === undefined ? [] : [{ shapes: POINTER, x, y, turn: heading * 90 }]),
      ...points.flatMap((point) => badge(point.name, at(point.at), 11.5)),
      ...(mark
        ? [stroked(circle(...at(mark), 10.5), 'ink', 2), outlined(circle(...at(mark), 6), 'red')]
        : []),
    ],
  }
}

/** The first quadrant. */
export const plane = defineFigure('plane', describe, draw)
