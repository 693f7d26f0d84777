import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { beside, inGroups, stacked } from '../layout.ts'
import { badge } from '../places/spots.ts'
import { box, circle, filled, line, type Point, stroked } from '../shapes.ts'
import { angleMark, inside, towards, turnSaid } from './marks.ts'

export interface Angle {
  size: number
  from: number
  /** How long its sides are drawn. */
  arm: number
  name?: string
  /** Its measure is written in it. */
  measured?: boolean
}

const describe = (all: readonly Angle[]): string =>
  all
    .map(
      ({ size, arm, name }) =>
        `Ângulo${name ? ` ${name}` : ''}, de lados ${arm > 55 ? 'compridos' : 'curtos'}, aberto ${turnSaid(size)}.`,
    )
    .join(' ')

function drawAngle({ size, from, arm, name, measured }: Angle, [width, height]: Point): Drawing {
  const opening = { vertex: [0, 0] as Point, from, size }
  const ends = [from, from + size].map((way) => towards([0, 0], way, arm)) as [Point, Point]
  const radius = Math.min(26, arm / 2)
  const label = inside(opening, size < 90 ? -22 : radius + 20)
  const points = [...ends, opening.vertex, inside(opening, radius), ...(measured ? [label] : [])]
  const middle = (axis: 0 | 1): number => {
    const all = points.map((point) => point[axis])
    return (Math.min(...all) + Math.max(...all)) / 2
  }
  const shapes: Shape[] = [
    angleMark(opening, radius),
    stroked(line(ends[0], opening.vertex, ends[1]), 'ink', 3),
    filled(circle(0, 0, 3.5), 'ink'),
    ...(measured ? [{ text: `${size}°`, x: label[0], y: label[1], size: 17 }] : []),
  ]
  return {
    width,
    height,
    shapes: [
      ...(name ? [stroked(box(0, 0, width, height, 10), 'grey', 1), ...badge(name, [16, 16])] : []),
      { shapes, x: (width + (name ? 16 : 0)) / 2 - middle(0), y: height / 2 - middle(1) },
    ],
  }
}

/** One angle, or up to four to compare. */
export const angles = defineFigure('angles', describe, (all) => {
  const room: Point = all.length > 1 ? [160, 100] : [240, 180]
  const drawn = all.map((angle) => drawAngle(angle, room))
  return stacked(
    inGroups(drawn, 2).map((row) => beside(row, 4)),
    4,
  )
})
