import { type AskingRules, askingActions, type Random, type Turn } from '@fliperama/game-loop'
import * as v from 'valibot'
import { celebrate, enter, NEW_TOY, press, ticksInPhase } from '../state.ts'
import { COLOURS } from '../tuning.ts'
import { afterPlaying, improvise, moveOn, perform } from './band.ts'
import { choose, receive, reply, wants } from './questions.ts'
import { type Event, type State, seatCount } from './state.ts'
import { getReady, playback, playNote } from './tune.ts'
import { CAST, LEAD_NOTES, MOST_SLIPS, type Settings, TICKS, TRAINING_FIELDS } from './tuning.ts'

const action = v.variant('type', [
  ...askingActions,
  press,
  v.strictObject({ type: v.literal('listen') }),
  v.strictObject({ type: v.literal('erase') }),
])
export type Action = v.InferOutput<typeof action>

function start({ questions, speed }: Settings, random: Random): State {
  const settings = { questions, speed }
  const animals = Array.from({ length: CAST.animals }, (_, animal) => animal)
  return {
    ...NEW_TOY,
    settings,
    asking: null,
    placed: [],
    opensAt: 0,
    results: [],
    song: [],
    phrase: random.shuffle(COLOURS).slice(0, LEAD_NOTES.first),
    leadNotes: LEAD_NOTES.first,
    forgot: false,
    repeated: 0,
    slips: 0,
    due: null,
    band: random.shuffle(animals).slice(0, seatCount(settings)),
    style: random.integer(0, CAST.styles - 1),
    nickname: random.integer(0, CAST.nicknames - 1),
    solo: [],
  }
}

/** Whether the lesson, or the show, has been on long enough to be left. */
export const mayGoOn = (state: State): boolean =>
  (state.phase === 'lesson' && ticksInPhase(state) >= TICKS.lesson) ||
  (state.phase === 'show' && ticksInPhase(state) >= TICKS.beforeSkip)

function act(state: State, action: Action, turn: Turn<Event>): State {
  const { phase } = state
  switch (action.type) {
    case 'ask':
      return receive(state, action)
    case 'press':
      if (phase === 'choosing') return choose(state, action.colour, turn)
      if (phase === 'solo') return improvise(state, action.colour, turn)
      return phase === 'repeating' ? playNote(state, action.colour, turn) : state
    case 'erase':
      return phase === 'choosing' ? { ...state, placed: state.placed.slice(0, -1) } : state
    case 'listen':
      return phase === 'repeating' ? getReady(state) : state
    case 'answer': {
      if (phase !== 'panel') return state
      const { given = null, right } = action
      const note = right && given !== null ? turn.random.pick(COLOURS) : undefined
      return reply(state, given, note, turn)
    }
    case 'continue':
      if (!mayGoOn(state)) return state
      return phase === 'show' ? afterPlaying(state) : moveOn(state)
  }
}

function tick(before: State, turn: Turn<Event>): State {
  const state = { ...before, tick: before.tick + 1 }
  const age = ticksInPhase(state)
  switch (state.phase) {
    case 'solved':
      return age < TICKS.solved ? state : getReady(state)
    case 'missed':
      return age < TICKS.missed ? state : enter(state, 'lesson')
    case 'ready':
      return age < TICKS.ready ? state : playback(enter(state, 'showing'), turn)
    case 'showing':
      return playback(state, turn)
    case 'slipped':
      if (age < TICKS.slipped) return state
      return state.slips < MOST_SLIPS ? getReady(state) : moveOn(state)
    case 'repeated':
      return age < TICKS.repeated ? state : moveOn(state)
    case 'rehearsal':
    case 'show':
    case 'solo':
      return perform(state, turn)
    case 'victory':
      return celebrate(state, turn)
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
  outcome: ({ phase, score }) => (phase === 'over' ? { score, ending: 'finished' } : undefined),
}
