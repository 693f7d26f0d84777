import type { Drawing, Hue, Shape } from '../drawing.ts'
import { fitted, middleOf, nth, roomFor, turned } from '../plane/geometry.ts'
import { outlined, type Point, polygon } from '../shapes.ts'

/** Its corners, laid flat. */
export type Face = Point[]

/** What every net may have. */
export interface Look {
  /** One for each face. */
  letters?: string
  /** For a lesson: the faces in these places are striped. */
  striped?: readonly number[]
  turn?: number
  hue?: Hue
  small?: boolean
}

export function drawNet(
  faces: Face[],
  { letters, striped, turn = 0, hue = 'blue', small }: Look,
): Drawing {
  const flat = faces.map((points) => turned(points, turn))
  const { width, height, place } = fitted(flat.flat(), small ? roomFor(small) : [290, 176], 1)
  const shapes = flat.flatMap((points, index): Shape[] => {
    const corners = points.map(place)
    const [x, y] = middleOf(corners)
    const body = outlined(polygon(...corners), `pale-${hue}`, small ? 1.5 : 2)
    return [
      striped?.includes(index) ? { ...body, fill: hue, texture: 'stripes' } : body,
      ...(letters ? [{ text: nth([...letters], index), x, y, size: 22 }] : []),
    ]
  })
  return { width, height, shapes }
}

export const oblong = (x: number, y: number, width: number, height: number): Face => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
]
