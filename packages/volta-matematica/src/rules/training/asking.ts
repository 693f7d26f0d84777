import {
  type Ask,
  type Asking,
  answerTo,
  type Room,
  TICKS_PER_SECOND,
  type Turn,
} from '@fliperama/game-loop'
import { layCoins } from './course.ts'
import { type Event, enter, fuelAfter, isAtToll, nextGate, type State } from './state.ts'
import { BONUS_SECONDS, FUEL_PERCENT, GATES_ROOM, POINTS } from './tuning.ts'

export function wants(state: State): Room | 'panel' | undefined {
  if (state.phase !== 'waiting') return undefined
  return nextGate(state) === undefined ? 'panel' : GATES_ROOM
}

function fits({ how, options, right }: Ask, room: Room | 'panel'): boolean {
  if (right.some((place) => place >= options.length)) return false
  if (how === 'panel') return options.length === 0 || right.length > 0
  if (room === 'panel' || how === 'order') return false
  return right.length === 1 && options.length >= 2 && options.length <= room.options
}

/** Puts the question that the race was waiting for at the station, at the gates or at a toll in their place. */
export function receive(state: State, ask: Ask, turn: Turn<Event>): State {
  const [room, gate] = [wants(state), nextGate(state)]
  if (!room || !fits(ask, room)) return state
  const asking = { ask, at: state.tick, reply: null }
  if (gate === undefined) return enter(state, { phase: 'typing', asking })
  if (ask.how === 'panel') {
    turn.emit({ type: 'rush' })
    const toll = { distance: gate, coins: layCoins(gate, turn.random.stream('coins')) }
    return enter({ ...state, toll }, { phase: 'sprinting', asking })
  }
  turn.emit({ type: 'question' })
  return enter(state, { phase: 'choosing', asking })
}

/** After a question, waits for the station's next one or goes back to the road. */
export function goOn(state: State): State {
  const leg = state.legs[state.leg]
  const driving = enter(state, { phase: 'driving', asking: null })
  if (!leg || state.done <= leg.gates.length) return driving
  if (state.done < leg.gates.length + leg.typed)
    return enter(state, { phase: 'waiting', asking: null })
  return { ...driving, leg: state.leg + 1, done: 0, legTicks: 0 }
}

export const boosted = (state: State, ask: Ask): State => ({
  ...state,
  news: { about: 'boost', at: state.tick, ask },
})

/** Only a question that runs on the clock pays for speed. */
function pointsFor({ how }: Ask, ticks: number): number {
  if (how !== 'quick') return how === 'panel' ? POINTS.panel : POINTS.gate
  const secondsSaved = Math.max(0, BONUS_SECONDS - Math.floor(ticks / TICKS_PER_SECOND))
  return POINTS.gate + secondsSaved * POINTS.secondSaved
}

/** `given` is `null` for "Não sei", and for gates that were met with no input. */
export function judge(
  before: State,
  asked: Asking,
  { given, right }: { given: string | null; right: boolean },
  turn: Turn<Event>,
): State {
  const reply = { given, right, at: before.tick }
  turn.emit(answerTo(asked, reply))

  const asking = { ...asked, reply }
  const state = { ...before, done: before.done + 1, answered: before.answered + 1 }
  if (!right) return enter({ ...state, speed: 0 }, { phase: 'lesson', asking })

  const atGates = before.phase === 'choosing'
  const paid = {
    ...state,
    points: state.points + pointsFor(asked.ask, reply.at - asked.at),
    rightAnswers: state.rightAnswers + 1,
    fuel: fuelAfter(state, FUEL_PERCENT[atGates || isAtToll(state) ? 'gate' : 'typed']),
  }
  return atGates ? goOn(boosted(paid, asked.ask)) : enter(paid, { phase: 'refuelling', asking })
}
