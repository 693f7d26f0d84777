import type { Ask, Match, Player } from '@fliperama/game-loop'
import { type Action, mayContinue } from '../training.ts'
import { LANES_UNITS } from '../tuning.ts'
import { type Lane, lanesOf, type State, ticksInPhase } from './state.ts'

type Reply = ReturnType<Parameters<Player>[1]>

/** A second short of the quickest gates, which leaves time to change lanes. */
const LAST_MOMENT_TICKS = 360

function dodge({ obstacles, distance, lane }: State): Action[] {
  const next = obstacles.find((obstacle) => obstacle.distance > distance - 2)
  const inTheWay = next && next.x === LANES_UNITS[lane] && next.distance - distance < 12
  return inTheWay ? [{ type: 'lane', lane: lane === 1 ? 0 : 1 }] : []
}

function answer(state: State, ask: Ask, { given, right, ticks }: Reply): Action[] {
  if (ticksInPhase(state) < (ask.how === 'quick' ? Math.min(ticks, LAST_MOMENT_TICKS) : ticks))
    return []
  if (state.phase === 'typing') return [{ type: 'answer', given, right }]
  return [{ type: 'lane', lane: lanesOf(ask).indexOf(given) as Lane }, { type: 'accelerate' }]
}

/** Plays until the race ends, or until `stop` says so. `reply` is called once for each question. */
export function driveWith(
  match: Match<State, Action>,
  reply: (ask: Ask) => Reply,
  { dodges = true, stop }: { dodges?: boolean; stop?(state: State): boolean } = {},
): void {
  let planned: { ask: Ask; reply: Reply } | undefined

  function decide(state: State): Action[] {
    if (state.phase === 'waiting') throw new Error('The match has not loaded its questions')
    if (mayContinue(state)) return [{ type: 'continue' }]
    if (state.phase === 'driving' && dodges) return dodge(state)
    if ((state.phase !== 'typing' && state.phase !== 'choosing') || state.rushing) return []
    const { ask } = state.asking
    if (planned?.ask !== ask) planned = { ask, reply: reply(ask) }
    return answer(state, ask, planned.reply)
  }

  while (!match.outcome() && !stop?.(match.state())) {
    for (const action of decide(match.state())) match.act(action)
    if (!stop?.(match.state())) match.tick()
  }
}

export const player: Player = (match, reply) => driveWith(match as Match<State, Action>, reply)
