import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { amount, spoken } from '../label.ts'
import { centred } from '../layout.ts'
import { line, outlined, type Point, polygon, stroked } from '../shapes.ts'

/** A flat shape drawn to scale, with measures on its sides. */
export interface Plot {
  /** As the text alternative names it: "Um retângulo". */
  name: string
  /** Clockwise, with y growing downwards. */
  corners: Point[]
  /** For the side that starts at each corner. An empty one has no measure. */
  sides: string[]
  /** A dashed line from a corner straight down to the base, with its measure beside the shape. */
  height?: { from: number; text: string }
}

const ROOM = { width: 210, height: 125 }
const GAP = 5

/** Where a side is, from the way that it runs clockwise. */
function placeOf([x, y]: Point, [toX, toY]: Point): string {
  if (y === toY) return toX > x ? 'em cima' : 'embaixo'
  return toY > y ? 'à direita' : 'à esquerda'
}

const nextOf = (corners: Point[], index: number): Point =>
  corners[(index + 1) % corners.length] as Point

function describe({ name, corners, sides, height }: Plot): string {
  const measures = sides.flatMap((side, index) =>
    side ? `${spoken(side)} ${placeOf(corners[index] as Point, nextOf(corners, index))}` : [],
  )
  const tall = height ? ` A altura mede ${height.text}.` : ''
  return `${name}. Lados com medida: ${listed(measures)}.${tall}`
}

function draw({ corners, sides, height }: Plot): Drawing {
  const [wide, tall] = [0, 1].map((axis) => Math.max(...corners.map((at) => at[axis] ?? 0))) as [
    number,
    number,
  ]
  const zoom = Math.min(ROOM.width / wide, ROOM.height / tall)
  const points = corners.map(([x, y]): Point => [x * zoom, y * zoom])
  const [right, bottom] = [wide * zoom, tall * zoom]
  const labels = points.flatMap(([x, y], index) => {
    const [toX, toY] = nextOf(points, index)
    const words = amount(sides[index] ?? '', 17)
    const length = Math.hypot(toX - x, toY - y)
    const [outX, outY] = [(toY - y) / length, (x - toX) / length]
    const reach = GAP + (Math.abs(outX) * words.width + Math.abs(outY) * words.height) / 2
    return sides[index]
      ? [{ words, x: (x + toX) / 2 + outX * reach, y: (y + toY) / 2 + outY * reach }]
      : []
  })
  const shapes: Shape[] = [outlined(polygon(...points), 'pale-green', 2.5)]
  if (height) {
    const [x, y] = points[height.from] as Point
    const [words, bar] = [amount(height.text, 17), right + 12]
    shapes.push(
      { ...stroked(line([x, bottom], [x, y], [bar, y]), 'grey'), dashed: true },
      stroked(line([x, bottom - 8], [x + 8, bottom - 8], [x + 8, bottom])),
      stroked(
        line([bar, y], [bar, bottom]) +
          line([bar - 4, y], [bar + 4, y]) +
          line([bar - 4, bottom], [bar + 4, bottom]),
      ),
    )
    labels.push({ words, x: bar + GAP + words.width / 2, y: (y + bottom) / 2 })
  }
  const xs = labels.flatMap(({ words, x }) => [x - words.width / 2, x + words.width / 2])
  const ys = labels.flatMap(({ words, y }) => [y - words.height / 2, y + words.height / 2])
  const [left, top] = [Math.min(0, ...xs), Math.min(0, ...ys)]
  shapes.push(...labels.map(({ words, x, y }) => centred(words, x, y)))
  return {
    width: Math.max(right, ...xs) - left,
    height: Math.max(bottom, ...ys) - top,
    shapes: [{ shapes, x: -left, y: -top }],
  }
}

export const plot = defineFigure('plot', describe, draw)
