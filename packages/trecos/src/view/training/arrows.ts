import type { Point, Treco } from '../../rules/pool/pool.ts'

/**
 * The treco that an arrow leads to: the next one that way, and past the last the first again.
 * Any one arrow therefore visits them all, which the nearest in a direction would not.
 */
export function nextTreco(
  trecos: Treco[],
  from: number | undefined,
  way: Point,
): Treco | undefined {
  const along = ({ x, y }: Point): number => x * way.x + y * way.y
  const inLine = [...trecos].sort((one, other) => along(one) - along(other))
  return inLine[(inLine.findIndex(({ id }) => id === from) + 1) % inLine.length]
}
