import type { Rules, Turn } from '@fliperama/game-loop'
import * as v from 'valibot'
import { type Event, type Phase, playbackPosition, type State, ticksInPhase } from './state.ts'
import { ALARM_TICKS, COLOURS, PRESS_LIGHT_TICKS, ROUND_DELAY_TICKS, tempoFor } from './tuning.ts'

const action = v.strictObject({ type: v.literal('press'), colour: v.picklist(COLOURS) })
export type Action = v.InferOutput<typeof action>

function enter({ tick, sequence, score, lastPress }: State, phase: Phase): State {
  return { ...phase, tick, phaseBeganAt: tick, sequence, score, lastPress }
}

function show(state: State, turn: Turn<Event>): State {
  const { lightTicks } = tempoFor(state.sequence.length)
  const { step, ticks } = playbackPosition(state)
  const colour = state.sequence[step]
  if (colour && ticks === 0) turn.emit({ type: 'light', colour, ticks: lightTicks })
  // The turn passes as the last light goes out, or a quick child's first press would be lost.
  const done = step === state.sequence.length - 1 && ticks === lightTicks
  return done ? enter(state, { phase: 'repeating', repeated: 0 }) : state
}

function beginRound(state: State, turn: Turn<Event>): State {
  const sequence = [...state.sequence, turn.random.pick(COLOURS)]
  return show(enter({ ...state, sequence }, { phase: 'showing' }), turn)
}

function press(state: State, { colour }: Action, turn: Turn<Event>): State {
  if (state.phase !== 'repeating') return state
  const due = state.sequence[state.repeated] ?? colour
  if (colour !== due) {
    turn.emit({ type: 'alarm', ticks: ALARM_TICKS })
    return enter(state, { phase: 'alarm', due, pressed: colour })
  }
  turn.emit({ type: 'light', colour, ticks: PRESS_LIGHT_TICKS })
  const repeated = state.repeated + 1
  const next = { ...state, repeated, lastPress: { colour, at: state.tick } }
  if (repeated < state.sequence.length) return next
  return enter({ ...next, score: repeated }, { phase: 'waiting' })
}

function tick(before: State, turn: Turn<Event>): State {
  const state = { ...before, tick: before.tick + 1 }
  switch (state.phase) {
    case 'waiting':
      return ticksInPhase(state) < ROUND_DELAY_TICKS ? state : beginRound(state, turn)
    case 'showing':
      return show(state, turn)
    case 'alarm':
      return ticksInPhase(state) < ALARM_TICKS ? state : { ...state, phase: 'over' }
    default:
      return state
  }
}

export const rules: Rules<object, State, Action, Event> = {
  version: 1,
  settings: v.object({}),
  action,
  start: () => ({
    phase: 'waiting',
    tick: 0,
    phaseBeganAt: 0,
    sequence: [],
    score: 0,
    lastPress: null,
  }),
  act: press,
  tick,
  outcome: ({ phase, score }) => (phase === 'over' ? { score, ending: 'mistake' } : undefined),
}
