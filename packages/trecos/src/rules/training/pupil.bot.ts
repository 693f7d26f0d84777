import { forecast } from '../pool/forecast.ts'
import { bombDepth, type Point } from '../pool/pool.ts'
import type { State } from './state.ts'

/** Where the aid says to drop the next bomb, once the last has done what it can. */
export function aimOf(state: State): Point | undefined {
  const [ghost] = forecast(state)
  if (state.phase !== 'chase' || !ghost || !state.chase?.bombsLeft) return undefined
  const isOnItsWay = state.bombs.some((bomb) => bombDepth(bomb, state) < ghost.level + 1)
  return isOnItsWay ? undefined : { x: ghost.x, y: ghost.y }
}
