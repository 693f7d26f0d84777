import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { circle, outlined, type Point } from '../shapes.ts'
import { middleOf, nth } from './geometry.ts'
import { drawOutline, type Outline } from './outline.ts'

/** A polygon with its sides or its corners counted, for a lesson. */
export interface Numbered extends Outline {
  counting: 'lados' | 'vértices'
}

const badge = ([x, y]: Point, index: number): Shape[] => [
  outlined(circle(x, y, 10), 'yellow'),
  { text: String(index + 1), x, y, size: 14 },
]

function draw(shows: Numbered): Drawing {
  const { corners, ...drawing } = drawOutline(shows, 12)
  const places = corners.map((corner, index) =>
    shows.counting === 'lados' ? middleOf([corner, nth(corners, index + 1)]) : corner,
  )
  return { ...drawing, shapes: [...drawing.shapes, ...places.flatMap(badge)] }
}

export const numbered = defineFigure<Numbered>(
  'numbered',
  ({ counting, points }) => `A figura, com os ${counting} numerados de 1 a ${points.length}.`,
  draw,
)
