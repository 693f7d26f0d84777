import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { badge } from '../places/spots.ts'
import { outlined, type Point, polygon, stroked, total } from '../shapes.ts'
import { arcMark, inside, type Opening, openingAt, squareMark, towards, turnSaid } from './marks.ts'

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

/** Every side touches one circle, which is how any angles can be made to close. */
function verticesOf({ sizes, turn }: Corners): Point[] {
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
  const scale = Math.min((WIDTH - 2 * EDGE) / (right - left), (HEIGHT - 2 * EDGE) / (bottom - top))
  return points.map(([x, y]) => [
    WIDTH / 2 + (x - (left + right) / 2) * scale,
    HEIGHT / 2 + (y - (top + bottom) / 2) * scale,
  ])
}

function setSquare({ vertex, from }: Opening): Shape[] {
  const triangle = (corner: Point, side: number): string =>
    polygon(corner, towards(corner, from, side), towards(corner, from + 90, side))
  const hole = towards(vertex, from + 45, 19)
  return [
    { shapes: [outlined(triangle(vertex, 66), 'orange')], x: 0, y: 0, faded: true },
    stroked(triangle(vertex, 66) + triangle(hole, 22), 'brown', 1.6),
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
    const [name, [x, y]] = [names?.[at], inside(opening, size < 70 ? 44 : 32)]
    return [
      ...(at === tested ? setSquare(opening) : []),
      ...(told && size === 90 ? [squareMark(opening)] : []),
      ...((at === tested || told === 'measures') && !(told && size === 90)
        ? [arcMark(opening, 15)]
        : []),
      ...(told === 'measures' ? [{ text: `${size}°`, x, y, size: 14 }] : []),
      ...(name ? badge(name, inside(opening, -15)) : []),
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
