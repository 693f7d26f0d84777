import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { circle, filled, line, outlined, type Point, polygon, stroked, times } from '../shapes.ts'
import { anglesOf, DEGREE, isSame, lengthsOf, middleOf, nth, senseOf, stepsOf } from './geometry.ts'
import { describeOutline, directionsOf, drawOutline, type Outline } from './outline.ts'

/** A polygon with a textbook's marks: ticks on equal sides, and a dotted square in each right angle. */
export interface Marked extends Outline {
  /** Its points are in centimetres, and each side says its length in place of its ticks. */
  lengths?: boolean
  degrees?: boolean
  /** For a question in which the equal sides must be found from the angles. */
  noTicks?: boolean
}

const centimetres = (points: readonly Point[]): string[] =>
  lengthsOf(points).map((length) => `${Math.round(length)} cm`)

const inDegrees = (points: readonly Point[]): string[] =>
  anglesOf(points).map((angle) => `${Math.round(angle)}°`)

function describe(shows: Marked): string {
  const { points, lengths, degrees } = shows
  const sides = lengths ? ` Lados: ${listed(centimetres(points))}.` : ''
  const angles = degrees ? ` Ângulos: ${listed(inDegrees(points))}.` : ''
  if (!lengths && !degrees) return describeOutline(shows)
  return `Um polígono.${sides}${angles}${directionsOf(points)}`
}

/** From a point, at a heading in radians. */
const towards = ([x, y]: Point, heading: number, distance: number): Point => [
  x + Math.cos(heading) * distance,
  y + Math.sin(heading) * distance,
]

const textAt = (text: string, [x, y]: Point): Shape => ({ text, x, y, size: 14 })

/** For each side, how many ticks: none where it has no equal. */
function ticksOf(lengths: number[]): number[] {
  const firsts = lengths.map((length) => lengths.findIndex((other) => isSame(other, length)))
  const shared = [...new Set(firsts.filter((first, side) => first !== side))]
  return firsts.map((first) => shared.indexOf(first) + 1)
}

function draw(shows: Marked): Drawing {
  const { points, lengths, degrees, noTicks, small } = shows
  const { corners, ...drawing } = drawOutline(shows, lengths ? 20 : small ? 3 : 6)
  const [sense, angles, ticks] = [senseOf(points), anglesOf(points), ticksOf(lengthsOf(points))]
  const headings = stepsOf(corners).map(([x, y]) => Math.atan2(y, x))

  const reach = small ? 3.5 : 5

  function sideMarks(corner: Point, side: number): Shape[] {
    const [heading, count] = [nth(headings, side), noTicks ? 0 : nth(ticks, side)]
    const middle = middleOf([corner, nth(corners, side + 1)])
    const out = heading - (sense * Math.PI) / 2
    const gap = 11 + 12 * Math.abs(Math.cos(out))
    if (lengths) return [textAt(nth(centimetres(points), side), towards(middle, out, gap))]
    return times(count, (tick) => {
      const at = towards(middle, heading, (tick - (count - 1) / 2) * reach * 0.9)
      return stroked(line(towards(at, out, reach), towards(at, out, -reach)), 'ink', reach * 0.4)
    })
  }

  function angleMarks(corner: Point, index: number): Shape[] {
    const angle = nth(angles, index) * DEGREE
    const inside = (part: number, distance: number): Point =>
      towards(corner, nth(headings, index) + sense * angle * part, distance)
    const isRight = isSame(angle, Math.PI / 2)
    const side = small ? 8 : 14
    const square = polygon(corner, inside(0, side), inside(0.5, side * Math.SQRT2), inside(1, side))
    const arc = polygon(corner, ...times(9, (at) => inside(at / 8, angle < 1 ? 20 : 12)))
    // A label is wider than tall, so it needs more room beside a corner than above or below one.
    const sideways = Math.abs(inside(0.5, 1)[0] - corner[0])
    const far = Math.max(24, 15 / Math.sin(angle / 2)) + 7 * sideways
    if (isRight)
      return [
        outlined(square, 'yellow', 1.2),
        filled(circle(...inside(0.5, side * 0.72), 1.4), 'ink'),
      ]
    if (!degrees) return []
    return [outlined(arc, 'yellow', 1.2), textAt(nth(inDegrees(points), index), inside(0.5, far))]
  }

  const marks = [...corners.flatMap(angleMarks), ...corners.flatMap(sideMarks)]
  // A length beside an upright side needs more room than one above a level side.
  const beside = lengths ? 22 : 0
  const shapes = [{ shapes: [...drawing.shapes, ...marks], x: beside, y: 0 }]
  return { width: drawing.width + 2 * beside, height: drawing.height, shapes }
}

export const marked = defineFigure('marked', describe, draw)
