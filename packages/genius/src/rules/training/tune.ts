import type { Turn } from '@fliperama/game-loop'
import { enter, playbackPosition, send, show } from '../state.ts'
import { type Colour, type Tempo, TICKS as TOY_TICKS, tempoFor } from '../tuning.ts'
import type { Event, State } from './state.ts'
import { POINTS } from './tuning.ts'

// The pads as notes. Nothing here is an answer.

export const dueColour = ({ phase, phrase, repeated }: State): Colour | null =>
  phase === 'repeating' ? (phrase[repeated] ?? null) : null

/** After a slip it plays slowly, unless it is slower still. */
const tempoOf = ({ settings: { speed }, slips }: State): Tempo =>
  tempoFor(1, slips > 0 && speed !== 'muito-lenta' ? 'lenta' : speed)

export const noteShowing = (state: State): number => playbackPosition(state, tempoOf(state)).step

/** After a slip, each note is pointed out. */
const guided = (state: State): State =>
  state.slips > 0 ? { ...state, due: dueColour(state) } : state

export const getReady = (state: State): State =>
  enter({ ...state, repeated: 0, due: null }, 'ready')

export const playback = (state: State, turn: Turn<Event>): State =>
  guided(show(state, state.phrase, tempoOf(state), turn))

export function playNote(before: State, colour: Colour, turn: Turn<Event>): State {
  const state = { ...before, lastPress: { colour, at: before.tick } }
  const due = dueColour(state)
  if (colour !== due) {
    const slipped = { ...state, due, slips: state.slips + 1, forgot: true }
    return send(enter(slipped, 'slipped'), { type: 'tune', name: 'miss' }, turn)
  }
  const repeated = state.repeated + 1
  const light = { type: 'light', colour, ticks: TOY_TICKS.pressLight } as const
  const next = guided(send({ ...state, repeated }, light, turn))
  if (repeated < state.phrase.length) return next
  return enter({ ...next, score: next.score + tuneBonus(next) }, 'repeated')
}

export const tuneBonus = ({ slips, phrase }: State): number =>
  slips > 0 ? 0 : POINTS.note * phrase.length
