import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Hue } from '../drawing.ts'
import { circle, filled, line, outlined, type Point, polygon, stroked, times } from '../shapes.ts'
import {
  allSame,
  anglesOf,
  fitted,
  isSame,
  lengthsOf,
  nth,
  parallelsOf,
  regular,
  roomFor,
  turned,
} from './geometry.ts'

export interface Outline {
  points: readonly Point[]
  /** What keeps it from being a polygon. The one point of a `round` one is its two radii. */
  flaw?: 'round' | 'bent' | 'open' | 'crossed'
  /** In degrees, clockwise. */
  turn?: number
  hue?: Hue
  /** For an option. */
  small?: boolean
  /** A dot on each vertex, where there are too many to count at a glance. */
  dotted?: boolean
}

const FLAWS = {
  bent: 'Figura fechada, com linhas retas e uma linha curva.',
  open: 'Linhas retas em volta, mas a última não chega até a primeira.',
  crossed: 'Linhas retas que se cruzam no meio da figura.',
}

function cornerName(angle: number): string {
  if (isSame(angle, 90)) return 'reto'
  return angle < 90 ? 'fechado' : angle < 180 ? 'aberto' : 'para dentro'
}

/** Said of a quadrilateral only, since no other polygon is named by it. */
export const directionsOf = (points: readonly Point[]): string =>
  (points.length === 4 ? parallelsOf(points) : [])
    .map(([side, other]) => ` O ${side + 1}º lado tem a direção do ${other + 1}º.`)
    .join('')

/** It goes round the figure, and leaves the counting and the naming to the pupil. */
export function describeOutline({ points, flaw }: Outline): string {
  if (flaw === 'round') {
    const isEven = allSame(nth(points, 0))
    return `Uma só linha curva, ${isEven ? 'redonda por igual' : 'mais comprida que larga'}.`
  }
  if (flaw) return FLAWS[flaw]
  const lengths = lengthsOf(points)
  const tenths = lengths.map((length) => Math.round((10 * length) / Math.max(...lengths) + 1e-6))
  const corners = listed(anglesOf(points).map(cornerName))
  return `Figura fechada. Os lados medem ${listed(tenths)}. Cantos: ${corners}.${directionsOf(points)}`
}

function traced({ points, flaw }: Outline): readonly Point[] {
  const [[x, y], [endX, endY]] = [nth(points, -1), nth(points, 0)]
  const along = (part: number, out = 0): Point => [
    x + (endX - x) * part + (endY - y) * out,
    y + (endY - y) * part - (endX - x) * out,
  ]
  if (flaw === 'round') return regular(48).map(([across, down]) => [across * x, down * y])
  if (flaw === 'open') return [along(0.72), ...points, along(0.28)]
  if (flaw !== 'bent') return points
  return [...points, ...times(20, (at) => along(at / 20, (at * (20 - at)) / 330))]
}

/** With its corners where they are drawn, for a figure that adds marks in the `margin`. */
export function drawOutline(shows: Outline, margin = 2): Drawing & { corners: Point[] } {
  const { flaw, turn = 0, hue = 'blue', small, dotted } = shows
  const points = turned(traced(shows), turn)
  const [across, down] = roomFor(small)
  const { width, height, place } = fitted(points, [across + 2 * margin, down + 2 * margin], margin)
  const corners = points.map(place)
  const body =
    flaw === 'open'
      ? stroked(line(...corners), 'ink', 2.5)
      : outlined(polygon(...corners), `pale-${hue}`, 2.5)
  const dots = dotted ? corners.map((corner) => filled(circle(...corner, 4), 'ink')) : []
  return { width, height, shapes: [body, ...dots], corners }
}

export const outline = defineFigure('outline', describeOutline, drawOutline)
