import {
  type Ask,
  type Asking,
  answerTo,
  type Random,
  type Room,
  type Turn,
} from '@fliperama/game-loop'
import { apart } from '../pool/placing.ts'
import { FLOOR_LEVEL } from '../tuning.ts'
import { swimmer } from './chase.ts'
import { type Event, enter, isRightOption, rightInARow, type State, ticksInPhase } from './state.ts'
import {
  ANSWER_POINTS,
  CARRIERS,
  MOST_OPTIONS,
  OPTIONS_BY_THIRD,
  PANEL_EVERY,
  READING,
  ROOM,
  TICKS,
} from './tuning.ts'

// The answering half of Treino. No bomb is in the water meanwhile.

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index)

/** The panel's turns are counted from the end, so that a short match has its share. */
export function wants({ phase, results, match }: State): Room | 'panel' | undefined {
  if (phase !== 'waiting') return undefined
  const asked = results.length
  if (asked > 0 && (match.questions - 1 - asked) % PANEL_EVERY === 0) return 'panel'
  const third = Math.floor((OPTIONS_BY_THIRD.length * asked) / match.questions)
  return { ...ROOM, options: OPTIONS_BY_THIRD[third] ?? MOST_OPTIONS }
}

function fits({ how, options, right }: Ask, room: Room | 'panel'): boolean {
  if (new Set(right).size < right.length || right.some((place) => place >= options.length))
    return false
  if (how === 'panel') return true
  if (room === 'panel' || how === 'order') return false
  return right.length > 0 && options.length >= 2 && options.length <= room.options
}

/** Species that her album lacks come first. Neither species nor depth depends on what is right. */
function withCarriers(state: State, count: number, random: Random): State {
  const isKnown = (species: number): number => Number(state.album.includes(species))
  const fresh = random.shuffle(upTo(CARRIERS)).sort((one, other) => isKnown(one) - isKnown(other))
  const levels = random.shuffle(upTo(Math.max(count, FLOOR_LEVEL)))
  const size = count <= READING.few ? READING.sizeOfFew : READING.sizeOfMany
  const place = apart(count, size, random)
  const speed = state.match.speed * READING.shareOfSpeed
  return {
    ...state,
    settings: { ...state.settings, size, aim: false, acrossLevels: true },
    species: random.shuffle(fresh.slice(0, count)),
    trecos: upTo(count).map((id) =>
      swimmer(id, (levels[id] as number) % FLOOR_LEVEL, place(), speed, random),
    ),
  }
}

export function receive(state: State, ask: Ask, random: Random): State {
  const room = wants(state)
  if (!room || !fits(ask, room)) return state
  const asked = { ...state, asking: { ask, at: state.tick, reply: null } }
  if (ask.how === 'panel') return enter(asked, 'panel')
  return enter(withCarriers(asked, ask.options.length, random), 'choosing')
}

/** What the last answer earned, if it was right. */
export const answerPoints = (state: State): number =>
  ANSWER_POINTS.right +
  ANSWER_POINTS.eachInARow * Math.min(rightInARow(state) - 1, ANSWER_POINTS.mostInARow)

export function reply(
  state: State,
  given: string | null,
  right: boolean,
  turn: Turn<Event>,
): State {
  const asking = state.asking as Asking
  const said = { given, right, at: state.tick }
  turn.emit(answerTo(asking, said))
  const next = { ...state, asking: { ...asking, reply: said }, results: [...state.results, right] }
  if (right) return enter({ ...next, score: next.score + answerPoints(next) }, 'found')
  return enter(next, state.phase === 'panel' ? 'lesson' : 'missed')
}

/** One wrong choice answers the question, and so does the last of the right ones. */
export function choose(state: State, id: number, turn: Turn<Event>): State {
  if (state.phase !== 'choosing' || ticksInPhase(state) < TICKS.arrival) return state
  const { options, right } = (state.asking as Asking).ask
  const option = options[id]
  if (option === undefined || state.picked.includes(id)) return state
  const next = { ...state, picked: [...state.picked, id] }
  if (!isRightOption(state, id)) return reply(next, option, false, turn)
  if (next.picked.length === right.length)
    return reply(next, options[right[0] as number] as string, true, turn)
  turn.emit({ type: 'pick' })
  return next
}
