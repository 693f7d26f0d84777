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

// Copies are spelled out here, because a spread makes a whole replay several times slower.
const copyOf = ({ id, level, x, y, vx, vy, woundedAt }: Treco): Treco => ({
  id,
  level,
  x,
  y,
  vx,
  vy,
  woundedAt,
})

function driftAcross(treco: Treco, size: number): void {
  const ahead = treco.x + treco.vx / TICKS_PER_SECOND
  treco.x = reflect(ahead, size)
  if (treco.x !== ahead) treco.vx = -treco.vx
}

function driftDown(treco: Treco, size: number): void {
  const ahead = treco.y + treco.vy / TICKS_PER_SECOND
  treco.y = reflect(ahead, size)
  if (treco.y !== ahead) treco.vy = -treco.vy
}

function overlapped(treco: Treco, neighbours: Treco[], size: number): Treco | undefined {
  for (const other of neighbours) {
    // The circle around the square rules out nearly every one, with one branch that predicts well.
    const dx = other.x - treco.x
    const dy = other.y - treco.y
    if (dx * dx + dy * dy > 3 * size * size || other === treco) continue
    if (gapBetween(treco, other) < size) return other
  }
  return undefined
}

/** Takes back a move. Equal masses that meet trade their velocities along that axis. */
function bounce(treco: Treco, met: Treco, place: 'x' | 'y', from: number): void {
  const velocity = place === 'x' ? 'vx' : 'vy'
  treco[place] = from
  const closing = (met[place] - from) * (treco[velocity] - met[velocity]) > 0
  if (closing) [treco[velocity], met[velocity]] = [met[velocity], treco[velocity]]
}

const NOBODY: Treco[] = []

/**
 * Where the trecos are one tick later. They move one at a time and one axis at a time, and never
 * onto another. So there is nothing to push apart, which is how bodies get stuck or squeezed
 * through a wall.
 */
export function swim(before: Treco[], settings: PoolSettings): Treco[] {
  const { size, collisions, acrossLevels } = settings
  const trecos = before.map(copyOf)
  const levels: Treco[][] = []
  if (collisions && !acrossLevels) {
    for (const treco of trecos) {
      levels[treco.level] ??= []
      levels[treco.level]?.push(treco)
    }
  }
  for (const treco of trecos) {
    const { x, y } = treco
    const neighbours = acrossLevels ? trecos : (levels[treco.level] ?? NOBODY)
    driftAcross(treco, size)
    const beside = overlapped(treco, neighbours, size)
    if (beside) bounce(treco, beside, 'x', x)
    driftDown(treco, size)
    const below = overlapped(treco, neighbours, size)
    if (below) bounce(treco, below, 'y', y)
  }
  return trecos
}
