import { type AskingRules, askingActions, type Turn } from '@fliperama/game-loop'
import * as v from 'valibot'
import { BOMB_ACTION } from '../pool/pool.ts'
import { swim } from '../pool/swimming.ts'
import { chaseChosen, chaseShoal, dropBomb, meetKing, tickChase } from './chase.ts'
import { choose, receive, reply, wants } from './choosing.ts'
import { advanced, type Event, enter, type State, ticksInPhase } from './state.ts'
import { CHASES, MOST_OPTIONS, PACE, type Settings, TICKS, TRAINING_FIELDS } from './tuning.ts'

const action = v.variant('type', [
  ...askingActions,
  BOMB_ACTION,
  v.strictObject({
    type: v.literal('choose'),
    id: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_OPTIONS - 1)),
  }),
])
export type Action = v.InferOutput<typeof action>

function start({ questions, speed, aim }: Settings): State {
  const { size, bombSize, sinkSpeed } = CHASES.chosen
  return {
    phase: 'waiting',
    phaseBeganAt: 0,
    match: { questions, speed, aim },
    settings: { size, bombSize, sinkSpeed, speed, aim, collisions: false },
    tick: 0,
    score: 0,
    trecos: [],
    bombs: [],
    asking: null,
    species: [],
    picked: [],
    chase: null,
    pace: PACE.first,
    results: [],
    album: [],
    sunk: 0,
    bullseyes: 0,
  }
}

function moveOn(state: State, turn: Turn<Event>): State {
  const emptied = { ...state, trecos: [], asking: null, picked: [], chase: null }
  if (state.results.length < state.match.questions) return enter(emptied, 'waiting')
  turn.emit({ type: 'king' })
  return meetKing(emptied, turn.random)
}

const isAtPanel = ({ asking }: State): boolean => asking?.ask.how === 'panel'

export const isLessonRead = (state: State): boolean =>
  state.phase === 'lesson' && ticksInPhase(state) >= TICKS.lesson

function act(state: State, action: Action, turn: Turn<Event>): State {
  switch (action.type) {
    case 'ask':
      return receive(state, action, turn.random)
    case 'choose':
      return choose(state, action.id, turn)
    case 'answer': {
      const { given = null, right } = action
      return state.phase === 'panel' ? reply(state, given, right && given !== null, turn) : state
    }
    case 'continue':
      if (!isLessonRead(state)) return state
      return isAtPanel(state) ? moveOn(state, turn) : enter(state, 'shown')
    case 'bomb':
      return dropBomb(state, action, turn)
  }
}

function afterFinding(state: State, turn: Turn<Event>): State {
  if (!isAtPanel(state)) return chaseChosen(state, turn.random)
  turn.emit({ type: 'superbomb' })
  return chaseShoal(state, turn.random)
}

function tick(before: State, turn: Turn<Event>): State {
  const { phase, trecos, settings } = before
  if (phase === 'chase') return tickChase(before, turn)
  const state = advanced(before, swim(trecos, settings), before.bombs)
  const age = ticksInPhase(state)
  switch (phase) {
    case 'found':
      return age < TICKS.found ? state : afterFinding(state, turn)
    case 'missed':
      return age < TICKS.missed ? state : enter(state, 'lesson')
    case 'shown':
    case 'rest':
      return age < TICKS[phase] ? state : moveOn(state, turn)
    case 'king':
      return age < TICKS.king ? state : enter(state, 'chase')
    case 'party':
      return age < TICKS.party ? state : enter(state, 'done')
    default:
      return state
  }
}

export const asking: AskingRules<Settings, State, Action, Event> = {
  version: 1,
  fields: TRAINING_FIELDS,
  action,
  start,
  wants,
  act,
  tick,
  outcome: ({ phase, score }) => (phase === 'done' ? { score, ending: 'cleared' } : undefined),
}
