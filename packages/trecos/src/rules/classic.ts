import type { Rules, Turn } from '@fliperama/game-loop'
import * as v from 'valibot'
import { drift, fillPool, touches } from './pool.ts'
import { bombLevel, type Event, isBad, pointsAt, type State, type Treco } from './state.ts'
import { DYING_TICKS, FLOOR_LEVEL, POOL_SIDE_LEMBAS } from './tuning.ts'

const inPool = v.pipe(v.number(), v.minValue(0), v.maxValue(POOL_SIDE_LEMBAS))

const action = v.variant('type', [
  v.strictObject({ type: v.literal('bomb'), x: inPool, y: inPool }),
  v.strictObject({ type: v.literal('quit') }),
])
export type Action = v.InferOutput<typeof action>

function end(state: State, phase: 'cleared' | 'quit', turn: Turn<Event>): State {
  turn.emit({ type: 'end', cleared: phase === 'cleared' })
  return { ...state, phase }
}

function act(state: State, action: Action, turn: Turn<Event>): State {
  if (action.type === 'quit') return end(state, 'quit', turn)
  turn.emit({ type: 'splash' })
  return { ...state, bombs: [...state.bombs, { x: action.x, y: action.y, droppedAt: state.tick }] }
}

function tick(state: State, turn: Turn<Event>): State {
  const now = state.tick + 1
  const bombs = state.bombs.filter((bomb) => bombLevel(bomb, now) < FLOOR_LEVEL)
  const trecos: Treco[] = []
  let { score, goodLost } = state

  for (const before of state.trecos) {
    const treco = drift(before)
    if (treco.woundedAt !== null && now - treco.woundedAt >= DYING_TICKS) {
      turn.emit({ type: 'death' })
    } else if (treco.woundedAt === null && bombs.some((bomb) => touches(bomb, treco, now))) {
      turn.emit({ type: 'wound', bad: isBad(treco) })
      score += pointsAt(treco.level)
      if (!isBad(treco)) goodLost += 1
      trecos.push({ ...treco, woundedAt: now })
    } else {
      trecos.push(treco)
    }
  }

  const next = { ...state, tick: now, score, goodLost, trecos, bombs }
  return trecos.some(isBad) ? next : end(next, 'cleared', turn)
}

export const rules: Rules<object, State, Action, Event> = {
  version: 1,
  settings: v.object({}),
  action,
  start: (_settings, random) => ({
    phase: 'playing',
    tick: 0,
    score: 0,
    goodLost: 0,
    trecos: fillPool(random),
    bombs: [],
  }),
  act,
  tick,
  outcome: ({ phase, score }) => (phase === 'playing' ? undefined : { score, ending: phase }),
}
