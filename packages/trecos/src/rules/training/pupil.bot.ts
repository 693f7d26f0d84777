import type { Match, Player } from '@fliperama/game-loop'
import { forecast } from '../pool/forecast.ts'
import { bombDepth, type Point } from '../pool/pool.ts'
import { type State, ticksInPhase } from './state.ts'
import { type Action, isLessonRead } from './training.ts'
import { TICKS } from './tuning.ts'

type Reply = Parameters<Player>[1]

/** Where the aid says to drop the next bomb, once the last has done what it can. */
function followTheAid(state: State): Point | undefined {
  const isOnItsWay = state.bombs.some((bomb) =>
    state.trecos.some(({ level }) => bombDepth(bomb, state) < level + 1),
  )
  return isOnItsWay ? undefined : forecast(state)[0]
}

function answer(match: Match<State, Action>, reply: Reply): void {
  const { asking, phase } = match.state()
  if (!asking) return
  const { options, right: rights } = asking.ask
  const { given, right, ticks } = reply(asking.ask)
  while (ticksInPhase(match.state()) < Math.max(ticks, TICKS.arrival)) match.tick()
  if (phase === 'panel') match.act({ type: 'answer', given, right })
  else for (const id of right ? rights : [options.indexOf(given)]) match.act({ type: 'choose', id })
}

/** Plays a Treino to its end. */
export function play(match: Match<State, Action>, reply: Reply, aim = followTheAid): void {
  while (!match.outcome()) {
    const state = match.state()
    const { phase, chase } = state
    if (phase === 'waiting') throw new Error('No question came: load the skills first')
    if (phase === 'choosing' || phase === 'panel') answer(match, reply)
    if (isLessonRead(state)) match.act({ type: 'continue' })
    const spot =
      phase === 'chase' && chase?.bombsLeft && state.tick % TICKS.reload === 0 && aim(state)
    if (spot) match.act({ type: 'bomb', x: spot.x, y: spot.y })
    match.tick()
  }
}
