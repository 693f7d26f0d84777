import type { Random, Turn } from '@fliperama/game-loop'
import { enter, send, ticksInPhase } from '../state.ts'
import { COLOURS, type Colour } from '../tuning.ts'
import { type Event, isFlawless, phraseOf, players, type State } from './state.ts'
import { BAR_BEATS, LEAD_NOTES, POINTS, RHYTHMS, TICKS } from './tuning.ts'

export const newPhrase = (leadNotes: number, random: Random) => ({
  leadNotes,
  phrase: random.shuffle(COLOURS).slice(0, leadNotes),
  forgot: false,
})

/** A phrase with no right answer was never played, and says nothing of her memory. */
function nextLeadNotes({ leadNotes, phrase, forgot }: State): number {
  if (forgot) return Math.max(LEAD_NOTES.least, leadNotes - 1)
  return Math.min(LEAD_NOTES.most, leadNotes + Number(phrase.length > leadNotes))
}

/** After each question: on to the next one, or the phrase is banked and the band plays it. */
export function moveOn(before: State, random: Random): State {
  const state = { ...before, due: null }
  if (phraseOf(state.settings, state.results.length) === state.song.length)
    return enter(state, 'waiting')
  const song = [...state.song, state.phrase]
  const next = { ...state, song, ...newPhrase(nextLeadNotes(state), random) }
  const score = next.score + (isFlawless(next, players(state)) ? POINTS.flawless : 0)
  return enter({ ...next, score }, 'rehearsal')
}

/** The show opens with a bar of the band alone. */
const barsOf = ({ phase, song }: State): Colour[][] =>
  phase === 'show' ? [[], ...song] : song.slice(-1)

/** Where the band is. `note` is the last that was played of this bar, or -1. */
export function bandPosition(state: State): { bar: number; beat: number; note: number } {
  const beats = Math.floor(ticksInPhase(state) / TICKS.beat)
  const [bar, beat] = [Math.floor(beats / BAR_BEATS), beats % BAR_BEATS]
  const rhythm = RHYTHMS[barsOf(state)[bar]?.length ?? 0] ?? []
  return { bar, beat, note: rhythm.filter((at) => at <= beat).length - 1 }
}

function afterPlaying(state: State): State {
  if (state.phase === 'show') return enter(state, 'victory')
  return enter(state, state.results.length < state.settings.questions ? 'waiting' : 'show')
}

/** One tick of a rehearsal or of the show. */
export function perform(state: State, turn: Turn<Event>): State {
  if (ticksInPhase(state) % TICKS.beat !== 1) return state
  const { bar, beat, note } = bandPosition(state)
  const phrase = barsOf(state)[bar]
  if (!phrase) return afterPlaying(state)
  const colour = RHYTHMS[phrase.length]?.includes(beat) && phrase[note]
  const next = colour ? send(state, { type: 'light', colour, ticks: TICKS.beatLight }, turn) : state
  // After the light, whose tone silences all that came before it.
  turn.emit({ type: 'beat', beat, style: state.style, players: players(state) })
  return next
}
