import type { Turn } from '@fliperama/game-loop'
import { enter, send, ticksInPhase } from '../state.ts'
import { type Colour, TICKS as TOY_TICKS } from '../tuning.ts'
import { type Event, isFlawless, phraseOf, players, type State } from './state.ts'
import { BAR_BEATS, LEAD_NOTES, POINTS, RHYTHMS, SOLO_BARS, TICKS } from './tuning.ts'

/** A phrase with no right answer was never played, and says nothing of her memory. */
function nextLeadNotes({ leadNotes, phrase, forgot }: State): number {
  if (forgot) return Math.max(LEAD_NOTES.least, leadNotes - 1)
  return Math.min(LEAD_NOTES.most, leadNotes + Number(phrase.length > leadNotes))
}

/**
 * After each question: on to the next one, or the phrase is banked and the band plays it.
 * The next phrase opens as this one did, which is what makes them sound like one song.
 */
export function moveOn(before: State): State {
  const state = { ...before, due: null }
  if (phraseOf(state.settings, state.results.length) === state.song.length)
    return enter(state, 'waiting')
  const leadNotes = nextLeadNotes(state)
  const song = [...state.song, state.phrase]
  const next = {
    ...state,
    song,
    leadNotes,
    phrase: state.phrase.slice(0, leadNotes),
    forgot: false,
  }
  const score = next.score + (isFlawless(next, players(state)) ? POINTS.flawless : 0)
  return enter({ ...next, score }, 'rehearsal')
}

/** The show opens with a bar of the band alone, and the band is alone under her solo. */
function barsOf({ phase, song }: State): Colour[][] {
  if (phase === 'solo') return Array(SOLO_BARS).fill([])
  return phase === 'show' ? [[], ...song] : song.slice(-1)
}

/** Where the band is. `note` is the last that was played of this bar, or -1. */
export function bandPosition(state: State): { bar: number; beat: number; note: number } {
  const beats = Math.floor(ticksInPhase(state) / TICKS.beat)
  const [bar, beat] = [Math.floor(beats / BAR_BEATS), beats % BAR_BEATS]
  const rhythm = RHYTHMS[barsOf(state)[bar]?.length ?? 0] ?? []
  return { bar, beat, note: rhythm.filter((at) => at <= beat).length - 1 }
}

export function afterPlaying(state: State): State {
  if (state.phase === 'solo') return enter(state, 'victory')
  if (state.phase === 'show') return enter(state, 'solo')
  return enter(state, state.results.length < state.settings.questions ? 'waiting' : 'show')
}

/** One tick of a rehearsal, of the show or of her solo. */
export function perform(state: State, turn: Turn<Event>): State {
  if (ticksInPhase(state) % TICKS.beat !== 1) return state
  const { bar, beat, note } = bandPosition(state)
  const phrase = barsOf(state)[bar]
  if (!phrase) return afterPlaying(state)
  turn.emit({ type: 'beat', beat, style: state.style, players: players(state) })
  const colour = RHYTHMS[phrase.length]?.includes(beat) && phrase[note]
  return colour ? send(state, { type: 'light', colour, ticks: TICKS.beatLight }, turn) : state
}

/** In her solo no note is wrong, and none scores. */
export function improvise(state: State, colour: Colour, turn: Turn<Event>): State {
  if (state.signal && state.tick - state.signal.at < TICKS.betweenSoloNotes) return state
  const next = { ...state, solo: [...state.solo, colour] }
  return send(next, { type: 'light', colour, ticks: TOY_TICKS.pressLight }, turn)
}
