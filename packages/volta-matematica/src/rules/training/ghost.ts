import type { Match } from '@fliperama/game-loop'
import type { State } from './state.ts'

/** An earlier run. It waits at each station, so it races every leg and hurries no typed answer. */
export interface Ghost {
  /** For each leg, the distance after each tick on the move. */
  legs: number[][]
  drivenTicks: number
}

/** Plays the first `ticks` of a playback. */
export function ghostOf(match: Match<State>, ticks: number): Ghost {
  const legs: number[][] = []
  while (!match.outcome() && match.ticks() < ticks) {
    const { leg, legTicks, distance } = match.state()
    const trail = legs[leg] ?? []
    trail[legTicks] = distance
    legs[leg] = trail
    match.tick()
  }
  return { legs, drivenTicks: match.state().drivenTicks }
}

export function ghostDistance({ legs }: Ghost, { leg, legTicks }: State): number | undefined {
  const trail = legs[leg] ?? []
  return trail[Math.min(legTicks, trail.length - 1)]
}
