import { type Asking, TICKS_PER_SECOND, type Turn } from '@fliperama/game-loop'
import { marked, obstacleMet } from '../road.ts'
import { COLLISION_UNITS, LANES_UNITS } from '../tuning.ts'
import { judge } from './asking.ts'
import { type Coin, finishOf, fuelPerUnit } from './course.ts'
import { copyOf, type Event, enter, fuelAfter, lanesOf, nextGate, type State } from './state.ts'
import {
  APPROACH_UNITS,
  BARRIER_UNITS,
  CAR,
  PACES,
  POINTS,
  TICKS,
  WAITING_UNITS,
} from './tuning.ts'

const toward = (from: number, to: number, most: number): number =>
  from + Math.min(most, Math.max(-most, to - from))

const steered = ({ x, lane }: State): number =>
  toward(x, LANES_UNITS[lane], CAR.sidewaysUnitsPerSecond / TICKS_PER_SECOND)

/** Moves on at this speed, but never past `limit`. */
export function roll(
  state: State,
  speed: number,
  limit = Number.POSITIVE_INFINITY,
  x = state.x,
): State {
  const distance = Math.min(limit, state.distance + speed / TICKS_PER_SECOND)
  const leg = state.legs[state.leg]
  const moved = distance - state.distance
  const rolled = copyOf(state)
  rolled.x = x
  rolled.distance = distance
  rolled.speed = moved > 0 ? speed : 0
  rolled.legTicks += Number(moved > 0)
  rolled.drivenTicks += Number(moved > 0)
  rolled.fuel = fuelAfter(state, leg ? -moved * fuelPerUnit(leg) : 0)
  return rolled
}

/** What is changing the car's speed now, if anything. */
export function effectOn({ news, tick }: State): 'boost' | 'slowed' | 'crashed' | undefined {
  return news && tick - news.at < TICKS[news.about] ? news.about : undefined
}

function speedFactor(state: State): number {
  const effect = effectOn(state)
  if (effect) return CAR.speedFactors[effect]
  return state.fuel === 0 ? CAR.speedFactors.reserve : 1
}

function collide(state: State, turn: Turn<Event>): State {
  const hit = obstacleMet(state)
  if (!hit) return state
  turn.emit({ type: 'collision' })
  return {
    ...state,
    obstacles: marked(state, hit, { hitAt: state.tick }),
    points: Math.max(0, state.points + POINTS.collision),
    news: { about: 'crashed', at: state.tick, ask: null },
  }
}

/** The speed from which the car can still stop gently in this distance. */
const brakingSpeed = (remaining: number): number => 2 + remaining * 3

/** One tick on an open stretch, which ends at a question, a station or the finish. */
export function drive(before: State, turn: Turn<Event>): State {
  const [gate, leg] = [nextGate(before), before.legs[before.leg]]
  const end = gate === undefined ? (leg?.station ?? finishOf(before.legs)) : gate - APPROACH_UNITS
  const wanted = PACES[before.settings.pace].unitsPerSecond * speedFactor(before)
  const stops = leg && gate === undefined
  const speed = Math.min(
    toward(before.speed, wanted, CAR.speedGainPerTick),
    stops ? brakingSpeed(end - before.distance) : Number.POSITIVE_INFINITY,
  )
  const state = collide(roll(before, speed, end, steered(before)), turn)
  if (state.distance < end) return state

  if (!leg) {
    turn.emit({ type: 'finish' })
    return enter(state, { phase: 'celebrating', asking: null })
  }
  if (stops) turn.emit({ type: 'station' })
  return enter(stops ? { ...state, speed: 0 } : state, { phase: 'waiting', asking: null })
}

/** A question that takes thought has no time limit, whatever the pace. */
export const paceFor = ({ settings }: State, { ask }: Asking) =>
  PACES[ask.how === 'quick' ? settings.pace : 'livre']

/** One tick toward the gates. Only the accelerator shortens the time to think. */
export function approach(before: State, asking: Asking, turn: Turn<Event>): State {
  const gate = nextGate(before) ?? before.distance
  const { approachSeconds, waits } = paceFor(before, asking)
  const x = steered(before)
  const steady = APPROACH_UNITS / approachSeconds
  const state = before.rushing
    ? roll(before, toward(before.speed, CAR.rushUnitsPerSecond, CAR.speedGainPerTick), gate, x)
    : roll(before, steady, waits ? gate - WAITING_UNITS : gate, x)
  if (state.distance < gate) return state
  const { options, right } = asking.ask
  const given = state.touched ? (lanesOf(asking.ask)[state.lane] ?? null) : null
  return judge(
    state,
    asking,
    { given, right: right.some((place) => options[place] === given) },
    turn,
  )
}

function collect(state: State, turn: Turn<Event>): State {
  const { toll } = state
  const isMet = ({ x, distance }: Coin): boolean =>
    Math.max(Math.abs(x - state.x), Math.abs(distance - state.distance)) <= COLLISION_UNITS
  if (!toll?.coins.some(isMet)) return state
  turn.emit({ type: 'coin' })
  const coins = toll.coins.filter((coin) => !isMet(coin))
  return { ...state, toll: { ...toll, coins }, points: state.points + POINTS.coin }
}

/** One tick toward a toll. Its question shows, and starts to be timed, only at the barrier. */
export function sprint(before: State, asking: Asking, turn: Turn<Event>): State {
  const barrier = (nextGate(before) ?? before.distance) - BARRIER_UNITS
  const wanted = PACES[before.settings.pace].unitsPerSecond * CAR.speedFactors.sprint
  const speed = Math.min(
    toward(before.speed, wanted, CAR.speedGainPerTick),
    brakingSpeed(barrier - before.distance),
  )
  const state = collect(roll(before, speed, barrier, steered(before)), turn)
  if (state.distance < barrier) return state
  turn.emit({ type: 'station' })
  return enter({ ...state, speed: 0 }, { phase: 'typing', asking: { ...asking, at: state.tick } })
}
