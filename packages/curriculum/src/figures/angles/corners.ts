import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { badge } from '../places/spots.ts'
import { line, outlined, type Point, polygon, stroked, times, total } from '../shapes.ts'
import { angleMark, arcMark, inside, type Opening, openingAt, towards, turnSaid } from './marks.ts'

export interface Corners {
  /** The angles of a convex polygon, in order. */
  sizes: readonly number[]
  turn: number
  /** A letter for each corner. */
  names?: readonly string[]
  /** The corner that has an arc, and a set square laid in it. */
  tested?: number
  /** What the corners' marks tell: which are right, or every measure. */
  told?: 'right' | 'measures'
}

const [WIDTH, HEIGHT, EDGE] = [300, 200, 26]
/** Measures are written outside, since two close corners have no room for them inside. */
const MEASURE_ROOM = 40

/** Every side touches one circle, which is how any angles can be made to close. */
function verticesOf({ sizes, turn, told }: Corners): Point[] {
  const points = sizes.map((size, at) => {
    const before = total(sizes.slice(0, at).map((one) => 180 - one))
    return towards([0, 0], turn + before + (180 - size) / 2, 1 / Math.sin((size * Math.PI) / 360))
  })
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ]
  const across = WIDTH - 2 * (EDGE + (told === 'measures' ? MEASURE_ROOM : 0))
  const scale = Math.min(across / (right - left), (HEIGHT - 2 * EDGE) / (bottom - top))
  return points.map(([x, y]) => [
    WIDTH / 2 + (x - (left + right) / 2) * scale,
    HEIGHT / 2 + (y - (top + bottom) / 2) * scale,
  ])
}

function setSquare({ vertex, from }: Opening): Shape[] {
  const triangle = (corner: Point, side: number): string =>
    polygon(corner, towards(corner, from, side), towards(corner, from + 90, side))
  const ticks = times(7, (at) => {
    const foot = towards(vertex, from, 22 + 6 * at)
    return line(foot, towards(foot, from + 90, at % 2 ? 4 : 7))
  })
  return [
    outlined(triangle(vertex, 72), 'pale-orange', 1.2),
    outlined(triangle(towards(vertex, from + 45, 21), 24), 'paper', 1),
    stroked(ticks.join(''), 'ink', 1),
  ]
}

const describe = ({ sizes, names, tested }: Corners): string =>
  [
    `Polígono de ${sizes.length} lados. O canto de um esquadro abre ${turnSaid(90)}.`,
    ...sizes.flatMap((size, at) => {
      const name = at === tested ? 'marcado' : (names?.[at] ?? at + 1)
      return tested === undefined || at === tested ? `O ângulo ${name} abre ${turnSaid(size)}.` : []
    }),
  ].join(' ')

function draw(shows: Corners): Drawing {
  const { sizes, names, tested, told } = shows
  const vertices = verticesOf(shows)
  const marks = sizes.flatMap((size, at): Shape[] => {
    const opening = openingAt(vertices, at)
    const [name, [x, y]] = [names?.[at], inside(opening, -15)]
    const aside = (name ? 32 : 8) * (x < WIDTH / 2 ? -1 : 1)
    return [
      ...(at === tested ? setSquare(opening) : []),
      ...(told === 'measures' || (told && size === 90) ? [angleMark(opening, 16)] : []),
      // The square of a right angle would give the answer away.
      ...(at === tested && !told ? [arcMark(opening, 16)] : []),
      ...(told === 'measures' ? [{ text: `${size}°`, x: x + aside, y, size: 17 }] : []),
      ...(name ? badge(name, [x, y]) : []),
    ]
  })
  const outline = polygon(...vertices)
  return {
    width: WIDTH,
    height: HEIGHT,
    shapes: [{ path: outline, fill: 'pale-blue' }, ...marks, stroked(outline, 'ink', 2.5)],
  }
}

export const corners = defineFigure('corners', describe, draw)
