import { type Random, TICKS_PER_SECOND } from '@fliperama/game-loop'
import { type Bomb, bombLevel, type Treco } from './state.ts'
import {
  BOMB_SIDE_LEMBAS,
  FLOOR_LEVEL,
  POOL_SIDE_LEMBAS,
  TRECO_MAX_LEMBAS_PER_SECOND,
  TRECO_SIDE_LEMBAS,
  TRECOS_PER_LEVEL,
} from './tuning.ts'

/** Where a treco's centre is when its edge touches a wall. */
const NEAR_WALL = TRECO_SIDE_LEMBAS / 2
const FAR_WALL = POOL_SIDE_LEMBAS - NEAR_WALL

/** Two upright squares overlap when their centres are closer than this on both axes. */
export const REACH_LEMBAS = (TRECO_SIDE_LEMBAS + BOMB_SIDE_LEMBAS) / 2

export function fillPool(random: Random): Treco[] {
  const place = (): number => random.between(NEAR_WALL, FAR_WALL)
  const speed = (): number =>
    random.between(-TRECO_MAX_LEMBAS_PER_SECOND, TRECO_MAX_LEMBAS_PER_SECOND)
  return Array.from({ length: FLOOR_LEVEL * TRECOS_PER_LEVEL }, (_, id) => ({
    id,
    level: Math.floor(id / TRECOS_PER_LEVEL),
    x: place(),
    y: place(),
    vx: speed(),
    vy: speed(),
    woundedAt: null,
  }))
}

/** Mirrors what went past a wall back into the pool, so that a bounce loses no distance. */
function reflect(position: number): number {
  if (position < NEAR_WALL) return 2 * NEAR_WALL - position
  if (position > FAR_WALL) return 2 * FAR_WALL - position
  return position
}

export function drift(treco: Treco): Treco {
  const aheadX = treco.x + treco.vx / TICKS_PER_SECOND
  const aheadY = treco.y + treco.vy / TICKS_PER_SECOND
  const x = reflect(aheadX)
  const y = reflect(aheadY)
  const vx = x === aheadX ? treco.vx : -treco.vx
  const vy = y === aheadY ? treco.vy : -treco.vy
  // Spelled out, because a spread here makes a whole replay several times slower.
  return { id: treco.id, level: treco.level, x, y, vx, vy, woundedAt: treco.woundedAt }
}

export function touches(bomb: Bomb, treco: Treco, tick: number): boolean {
  return (
    Math.abs(bomb.x - treco.x) < REACH_LEMBAS &&
    Math.abs(bomb.y - treco.y) < REACH_LEMBAS &&
    bombLevel(bomb, tick) === treco.level
  )
}
