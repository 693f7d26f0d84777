import { counted, listed } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { aroundMiddle, centred } from '../layout.ts'
import { pictured } from '../pictured.ts'
import { around, circle, filled, outlined, polygon, stroked, total } from '../shapes.ts'
import { slice, spansOf } from '../slices.ts'
import { type Faces, tintOf } from './faces.ts'

export interface Spinner extends Faces {
  /** Of each sector, in any unit. Without them, all are alike. */
  sizes?: number[]
}

const RADIUS = 84

function describe({ faces, sizes }: Spinner): string {
  if (!sizes) return `Roleta de partes iguais: ${listed(faces)}.`
  const parts = faces.map((face, at) => `${face} ocupa ${counted(sizes[at] ?? 1, 'fatia')}`)
  return `Roleta. Se fosse cortada em ${total(sizes)} fatias iguais: ${listed(parts)}.`
}

/** Of the largest circle that fits in a sector so many turns wide, up to that of a sixth. */
function radiusWithin(turns: number): number {
  const sine = Math.sin(Math.min(turns, 1 / 6) * Math.PI)
  return ((RADIUS - 2) * sine) / (1 + sine)
}

function draw({ faces, sizes = faces.map(() => 1) }: Spinner): Drawing {
  const sectors = spansOf(sizes).flatMap(([from, to], at) => {
    const face = faces[at] as string
    const radius = radiusWithin(to - from)
    return [
      outlined(slice(RADIUS, from, to), tintOf(faces, face), 2),
      centred(pictured(face, radius * 1.6), ...around(RADIUS - 2 - radius, (from + to) / 2)),
    ]
  })
  // The pointer rests on a so that it shows no result.
  const pointer = polygon([0, -36], [8, -18], [3, -19], [3, 8], [-3, 8], [-3, -19], [-8, -18])
  return aroundMiddle(2 * RADIUS + 4, 2 * RADIUS + 4, [
    ...sectors,
    stroked(circle(0, 0, RADIUS), 'ink', 4),
    filled(pointer, 'ink'),
    outlined(circle(0, 0, 6), 'red', 2),
  ])
}

/** Its least sector is a twelfth. */
export const spinner = defineFigure('spinner', describe, draw)
