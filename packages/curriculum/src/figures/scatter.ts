import { createRandom } from '@fliperama/game-loop'
import { ICON } from './icons.ts'
import { type Point, times } from './shapes.ts'

interface Scatter {
  width: number
  height: number
  /** The ringed ones come first. */
  points: Point[]
  /** The top left corner that holds them. */
  ring: { width: number; height: number }
}

export interface Area {
  /** How many things would fill it. */
  room: number
  /** Its width over its height, roughly. */
  wide: number
}

/** Moves tried in all, so that a crowd takes little longer than a handful. */
const MOVES = 2400

/**
 * Things start on a grid, and are then shaken. A move that would make two touch,
 * or take one across the ring, is not made, so any count comes out apart and evenly spread.
 */
export function scatter(
  count: number,
  { room, wide }: Area,
  ringed: number,
  seed: number,
): Scatter {
  const random = createRandom(seed)
  // Loose things look scattered, but crowds and narrow trays have no room to spare.
  const pitch = ICON * (room > 30 || (room > 15 && wide < 1) ? 1.18 : 1.32)
  const ringRows = Math.floor(Math.sqrt(ringed * 0.8)) || Math.min(1, ringed)
  const ringColumns = ringed && Math.ceil(ringed / ringRows)
  const places = room + ringRows * ringColumns - ringed
  const rows = Math.max(2, ringRows, Math.round(Math.sqrt(places / wide)))
  const columns = Math.max(2, ringColumns, Math.ceil(places / rows))
  const [width, height] = [columns * pitch, rows * pitch]
  const ring = { width: ringColumns * pitch, height: ringRows * pitch }

  const edge = ICON / 2
  const isInside = ([x, y]: Point, right: number, bottom: number): boolean =>
    x >= edge && y >= edge && x <= right - edge && y <= bottom - edge
  const isRinged = (at: Point): boolean => isInside(at, ring.width, ring.height)
  const isFree = (at: Point): boolean =>
    isInside(at, width, height) && !isInside(at, ring.width + ICON, ring.height + ICON)

  const grid = random.shuffle(
    times(
      rows * columns,
      (index): Point => [
        ((index % columns) + 0.5) * pitch,
        (Math.floor(index / columns) + 0.5) * pitch,
      ],
    ),
  )
  const points = [
    ...grid.filter(isRinged).slice(0, ringed),
    ...grid.filter(isFree).slice(0, count - ringed),
  ]
  for (let shake = 0; shake < Math.min(60, MOVES / count); shake += 1)
    points.forEach(([fromX, fromY], index) => {
      const [x, y] = [fromX + random.between(-14, 14), fromY + random.between(-14, 14)]
      const touches = (at: Point, other: number): boolean =>
        other !== index && (at[0] - x) ** 2 + (at[1] - y) ** 2 < ICON ** 2
      if ((index < ringed ? isRinged : isFree)([x, y]) && !points.some(touches))
        points[index] = [x, y]
    })
  return { width, height, points, ring }
}
