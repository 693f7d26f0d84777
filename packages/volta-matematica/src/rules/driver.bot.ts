import type { Match } from '@fliperama/game-loop'
import type { Action } from './classic.ts'
import type { State } from './state.ts'
import { CAR_LIMIT_UNITS, COLLISION_UNITS } from './tuning.ts'

const CLEARANCE_UNITS = COLLISION_UNITS + 0.3

/** Looks only at the next obstacle, and leaves by its nearer side unless the road ends there. */
export function carefulSteering({ x, obstacles }: State): State['steering'] {
  const next = obstacles.find(({ passed }) => !passed)
  if (!next || Math.abs(next.x - x) >= CLEARANCE_UNITS) return 0
  if (next.x + CLEARANCE_UNITS > CAR_LIMIT_UNITS) return -1
  if (next.x - CLEARANCE_UNITS < -CAR_LIMIT_UNITS) return 1
  return x < next.x ? -1 : 1
}

/** Answers if the car is at a station, steers as told, and runs one tick. */
export function driveOneTick(
  match: Match<State, Action>,
  steer: (state: State) => State['steering'],
): void {
  const { stop } = match.state()
  if (stop) match.act({ type: 'answer', value: stop.question.first * stop.question.second })
  const direction = steer(match.state())
  if (direction !== match.state().steering) match.act({ type: 'steer', direction })
  match.tick()
}
