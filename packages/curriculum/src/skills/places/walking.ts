import type { Random } from '@fliperama/game-loop'
import {
  cellName,
  everySpot,
  isAmong,
  isSame,
  moved,
  type Spots,
  STEPS,
} from '../../figures/places/spots.ts'
import { type Point, times } from '../../figures/shapes.ts'
import { distinct, type Wrong } from './letters.ts'

/** A straight stretch. */
export type Leg = readonly [heading: number, count: number]

export const headingsIn = (legs: readonly Leg[]): number[] =>
  legs.flatMap(([heading, count]) => times(count, () => heading % 4))

export function trailOf(start: Point, legs: readonly Leg[]): Point[] {
  const trail = [start]
  for (const heading of headingsIn(legs)) trail.push(moved(endOf(trail), STEPS[heading] as Point))
  return trail
}

export const endOf = (trail: readonly Point[]): Point => trail[trail.length - 1] as Point

export const staysIn = (spots: Spots, trail: readonly Point[]): boolean =>
  trail.every((point) => isAmong(spots, point))

/** The same walk with one of its legs another way. */
export const changed = (legs: readonly Leg[], at: number, turns: number, more = 0): Leg[] =>
  legs.map(([heading, count], index) =>
    index === at ? [(heading + turns) % 4, count + more] : [heading, count],
  )

export const MISCOUNTED = 'Errou a contagem em um dos trechos.'

export const miscounts = (legs: readonly Leg[]): Wrong<Leg[]>[] =>
  legs.flatMap((_, at) => [-1, 1].map((more) => [changed(legs, at, 0, more), MISCOUNTED] as const))

/** Four places off the right trail: where wrong walks end, and then any others. */
export function wrongEnds(
  spots: Spots,
  trail: readonly Point[],
  walks: readonly Wrong<readonly Leg[]>[],
  random: Random,
): Wrong<Point>[] {
  const start = trail[0] as Point
  const ends = [
    ...walks.map(([legs, cause]): Wrong<Point> => [endOf(trailOf(start, legs)), cause]),
    ...random.shuffle(everySpot(spots)).map((at): Wrong<Point> => [at, 'Perdeu-se no caminho.']),
  ]
  const isFree = (at: Point): boolean => isAmong(spots, at) && !trail.some((one) => isSame(one, at))
  return distinct(
    start,
    ends.filter(([at]) => isFree(at)),
    4,
    cellName,
  )
}

/** The wrong walks that can be drawn on a board: they stay on it, and never cross themselves. */
export const wrongTrails = (
  spots: Spots,
  start: Point,
  walks: readonly Wrong<readonly Leg[]>[],
): Wrong<Point[]>[] =>
  walks
    .map(([legs, cause]): Wrong<Point[]> => [trailOf(start, legs), cause])
    .filter(([trail]) => staysIn(spots, trail) && new Set(trail.map(String)).size === trail.length)
