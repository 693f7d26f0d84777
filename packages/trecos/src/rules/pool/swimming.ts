import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { POOL_SIDE_LEMBAS } from '../tuning.ts'
import { gapBetween, type PoolSettings, type Treco } from './pool.ts'

/** Mirrors what went past a wall back into the pool, so that a bounce loses no distance. */
function reflect(position: number, size: number): number {
  const nearWall = size / 2
  const farWall = POOL_SIDE_LEMBAS - nearWall
  if (position < nearWall) return 2 * nearWall - position
  if (position > farWall) return 2 * farWall - position
  return position
}

function drift(treco: Treco, size: number): Treco {
  const aheadX = treco.x + treco.vx / TICKS_PER_SECOND
  const aheadY = treco.y + treco.vy / TICKS_PER_SECOND
  const x = reflect(aheadX, size)
  const y = reflect(aheadY, size)
  const vx = x === aheadX ? treco.vx : -treco.vx
  const vy = y === aheadY ? treco.vy : -treco.vy
  // Spelled out, because a spread here makes a whole replay several times slower.
  return { id: treco.id, level: treco.level, x, y, vx, vy, woundedAt: treco.woundedAt }
}

const AXES = [
  ['x', 'vx'],
  ['y', 'vy'],
] as const

/**
 * Moves one treco at a time, one axis at a time, and takes back a move that would overlap another.
 * Since they never overlap there is nothing to push apart, which is how bodies get stuck or squeezed
 * through a wall. Equal masses that meet trade their velocities along that axis.
 */
function driftAndBounce(before: Treco[], size: number): Treco[] {
  const trecos = before.map((treco) => ({ ...treco }))
  for (const treco of trecos) {
    const ahead = drift(treco, size)
    for (const [place, velocity] of AXES) {
      const from = treco[place]
      treco[place] = ahead[place]
      treco[velocity] = ahead[velocity]
      const met = trecos.find(
        (other) =>
          other.level === treco.level && other !== treco && gapBetween(treco, other) < size,
      )
      if (!met) continue
      treco[place] = from
      const closing = (met[place] - from) * (treco[velocity] - met[velocity]) > 0
      if (closing) [treco[velocity], met[velocity]] = [met[velocity], treco[velocity]]
    }
  }
  return trecos
}

/** Where the trecos are one tick later. */
export function swim(trecos: Treco[], { size, collisions }: PoolSettings): Treco[] {
  return collisions ? driftAndBounce(trecos, size) : trecos.map((treco) => drift(treco, size))
}
