import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { drift, REACH_LEMBAS } from './pool.ts'
import { isBad, type Point, type State, type Treco } from './state.ts'
import { BOMB_LEVELS_PER_SECOND } from './tuning.ts'

const LEVEL_TICKS = TICKS_PER_SECOND / BOMB_LEVELS_PER_SECOND
/** Room for an aim that is a few pixels off. */
const CLEARANCE_LEMBAS = REACH_LEMBAS + 0.015

/** Where a treco will be while a bomb dropped now passes through its level. */
function pathAtBombDepth(treco: Treco): Point[] {
  const path = [treco]
  for (let last = treco; path.length < (treco.level + 1) * LEVEL_TICKS; path.push(last)) {
    last = drift(last)
  }
  return path.slice(-LEVEL_TICKS)
}

const isNear = (one: Point, other: Point): boolean =>
  Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) < CLEARANCE_LEMBAS

/** A patient player: one bomb at a time, and only where no good treco will cross its way. */
export function planBomb(state: State): Point | undefined {
  if (state.bombs.length > 0) return undefined
  const alive = state.trecos.filter((treco) => treco.woundedAt === null)
  const forbidden = alive.filter((treco) => !isBad(treco)).flatMap(pathAtBombDepth)
  const aim = alive
    .filter(isBad)
    .flatMap((treco) => pathAtBombDepth(treco).filter((_, tick) => tick % 20 === 10))
    .find((spot) => !forbidden.some((good) => isNear(good, spot)))
  return aim && { x: aim.x, y: aim.y }
}
