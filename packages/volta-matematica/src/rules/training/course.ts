import type { Random } from '@fliperama/game-loop'
import type { Obstacle } from '../road.ts'
import { LANES_UNITS, OBSTACLES } from '../tuning.ts'
import {
  APPROACH_UNITS,
  COIN_ROWS_UNITS,
  FUEL_PERCENT,
  OBSTACLES_UNITS,
  oneTo,
  type Settings,
  STRETCH_UNITS,
  TYPED_PER_STATION,
} from './tuning.ts'

/** Some gates, and then a station. Distances are from the starting line. */
export interface Leg {
  from: number
  gates: number[]
  station: number
  /** Questions at the station. */
  typed: number
}

export interface Coin {
  x: number
  distance: number
}

const shareOf = (total: number, parts: number, part: number): number =>
  Math.floor((total + parts - part) / parts)

/** Lays legs end to end, from how many gates and typed questions each has. */
export function chainLegs(
  plans: { gates: number; typed: number }[],
  lastStretch = STRETCH_UNITS,
): Leg[] {
  let from = 0
  return plans.map(({ gates, typed }) => {
    const start = from
    const places = oneTo(gates).map((gate) => start + gate * (STRETCH_UNITS + APPROACH_UNITS))
    from = (places[places.length - 1] ?? start) + lastStretch
    return { from: start, gates: places, station: from, typed }
  })
}

export function layLegs({ questions, gates }: Settings): Leg[] {
  const atGates = gates ? Math.floor(questions / 2) : 0
  const typed = questions - atGates
  const count = Math.ceil(typed / TYPED_PER_STATION[gates ? 'withGates' : 'alone'])
  return chainLegs(
    oneTo(count).map((part) => ({
      gates: shareOf(atGates, count, part),
      typed: shareOf(typed, count, part),
    })),
  )
}

export const finishOf = (legs: Leg[]): number =>
  (legs[legs.length - 1]?.station ?? 0) + STRETCH_UNITS

/** A leg burns what its right answers give back, so every one of them has room in the tank. */
export const fuelPerUnit = ({ from, gates, station, typed }: Leg): number =>
  (gates.length * FUEL_PERCENT.gate + typed * FUEL_PERCENT.typed) / (station - from)

/** Obstacles stand only on the open stretches, where no question is showing. */
export function layObstacles(legs: Leg[], random: Random, places = OBSTACLES_UNITS): Obstacle[] {
  return legs
    .flatMap(({ from, gates }) => [from, ...gates])
    .flatMap((start) =>
      places.map((along) => ({
        kind: random.pick(OBSTACLES.kinds),
        x: random.pick(LANES_UNITS),
        distance: start + along,
        hitAt: null,
        passed: false,
      })),
    )
}

/** A toll shows no question on the way, so there are coins to steer for. */
export function layCoins(toll: number, random: Random): Coin[] {
  let x: number = random.pick(LANES_UNITS)
  return COIN_ROWS_UNITS.flatMap((row) => {
    x = x === 0 ? random.pick([-1, 1]) * LANES_UNITS[2] : 0
    return row.map((along) => ({ x, distance: toll - APPROACH_UNITS + along }))
  })
}
