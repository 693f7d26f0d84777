import { type Ask, type Asking, answerTo, type Room, THEN, type Turn } from '@fliperama/game-loop'
import { enter, send } from '../state.ts'
import { COLOURS, type Colour, TICKS as TOY_TICKS } from '../tuning.ts'
import { type Event, endsPhrase, type State } from './state.ts'
import { POINTS, ROOM, TICKS } from './tuning.ts'

// The pads as options: the first is on the first colour, and so on.

export function wants({ phase, settings, results }: State): Room | 'panel' | undefined {
  if (phase !== 'waiting') return undefined
  return endsPhrase(settings, results.length) ? 'panel' : ROOM
}

function fits({ how, options, right }: Ask, room: Room | 'panel'): boolean {
  if (new Set(right).size < right.length || right.some((place) => place >= options.length))
    return false
  if (how === 'panel') return true
  if (room === 'panel' || options.length < 2 || options.length > room.options) return false
  return right.length === (how === 'order' ? options.length : 1)
}

export function receive(state: State, ask: Ask): State {
  const room = wants(state)
  if (!room || !fits(ask, room)) return state
  const asking = { ask, at: state.tick, reply: null }
  const asked = { ...state, asking, placed: [], opensAt: state.tick + TICKS.stillHands }
  return enter(asked, ask.how === 'panel' ? 'panel' : 'choosing')
}

/** A right answer adds `note` to the phrase, and a wrong one has none. */
export function reply(
  state: State,
  given: string | null,
  note: Colour | undefined,
  turn: Turn<Event>,
): State {
  const asking = state.asking as Asking
  const said = { given, right: note !== undefined, at: state.tick }
  turn.emit(answerTo(asking, said))
  const results = [...state.results, said.right]
  const next = { ...state, asking: { ...asking, reply: said }, results }
  if (!note) return enter(next, state.phase === 'panel' ? 'lesson' : 'missed')
  const phrase = [...state.phrase, note]
  return enter({ ...next, phrase, slips: 0, score: state.score + POINTS.right }, 'solved')
}

/** One press answers a choice, and the last piece answers an order. */
export function choose(state: State, colour: Colour, turn: Turn<Event>): State {
  // Whoever is still drumming on the pads has not read the options.
  if (state.tick < state.opensAt) return { ...state, opensAt: state.tick + TICKS.stillHands }
  const { how, options, right } = (state.asking as Asking).ask
  const place = COLOURS.indexOf(colour)
  if (place >= options.length || state.placed.includes(place)) return state
  const placed = [...state.placed, place]
  const isWhole = placed.length === right.length
  const isRight = placed.every((one, index) => one === right[index])
  const given = placed.map((one) => options[one]).join(THEN)
  if (isWhole && !isRight) {
    const due = how === 'order' ? null : (COLOURS[right[0] as number] as Colour)
    return reply({ ...state, placed, due }, given, undefined, turn)
  }
  const light = { type: 'light', colour, ticks: TOY_TICKS.pressLight } as const
  const next = send({ ...state, placed }, light, turn)
  return isWhole ? reply(next, given, colour, turn) : next
}
