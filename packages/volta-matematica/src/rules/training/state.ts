import type { AnswerEvent, Ask, Asking } from '@fliperama/game-loop'
import type { Obstacle } from '../road.ts'
import type { Coin, Leg } from './course.ts'
import { FUEL_PERCENT, type Settings } from './tuning.ts'

export type Lane = 0 | 1 | 2

type Phase =
  /** `waiting` is for the next question, which as a rule comes within the same tick. */
  | { phase: 'driving' | 'waiting' | 'celebrating' | 'finished'; asking: null }
  /** Nearing the gates, nearing a toll, at the panel, just after a right answer there, and after any miss. */
  | { phase: 'choosing' | 'sprinting' | 'typing' | 'refuelling' | 'lesson'; asking: Asking }

export type State = Phase & {
  settings: Settings
  tick: number
  phaseBeganAt: number
  /** Whether the pupil has steered or accelerated since the gates' question appeared. */
  touched: boolean
  rushing: boolean

  legs: Leg[]
  obstacles: Obstacle[]
  /** The last gates to become a toll, and the coins still lying before it. */
  toll: { distance: number; coins: Coin[] } | null
  /** An index into `legs`. Past the last leg, the car is on its way to the finish. */
  leg: number
  /** Questions done in this leg: its gates first, then its station's. */
  done: number
  /** Ticks on the move, in this leg and in all. Stops are not counted, so nothing hurries a pupil there. */
  legTicks: number
  drivenTicks: number

  distance: number
  speed: number
  x: number
  lane: Lane
  fuel: number
  points: number
  answered: number
  rightAnswers: number
  /** The last thing that changed the car's speed, and the question that earned a boost. */
  news: { about: 'boost' | 'slowed' | 'crashed'; at: number; ask: Ask | null } | null
}

export type Event =
  AnswerEvent | { type: 'collision' | 'station' | 'finish' | 'question' | 'rush' | 'coin' }

/** A copy for every tick. It names each field, since spreads are slow in Node 20. */
// biome-ignore format: one field a line would fill the screen
export function copyOf(state: State): State {
  const { phase, asking, settings, tick, phaseBeganAt, touched, rushing, legs, obstacles, toll, leg, done } = state
  const { legTicks, drivenTicks, distance, speed, x, lane, fuel, points, answered, rightAnswers, news } = state
  return {
    phase, asking, settings, tick, phaseBeganAt, touched, rushing, legs, obstacles, toll, leg, done,
    legTicks, drivenTicks, distance, speed, x, lane, fuel, points, answered, rightAnswers, news,
  } satisfies Record<keyof State, unknown> as State
}

export const ticksInPhase = ({ tick, phaseBeganAt }: State): number => tick - phaseBeganAt

export const enter = (state: State, phase: Phase): State => ({
  ...state,
  ...phase,
  phaseBeganAt: state.tick,
  touched: false,
  rushing: false,
})

export const fuelAfter = ({ fuel }: State, change: number): number =>
  Math.min(FUEL_PERCENT.full, Math.max(0, fuel + change))

/** Where the next gates stand, if any are left in this leg. */
export const nextGate = ({ legs, leg, done }: State): number | undefined => legs[leg]?.gates[done]

/** Whether the question in hand, answered or not, stopped the car at a toll. */
export const isAtToll = ({ toll, asking, distance }: State): boolean =>
  asking !== null && toll !== null && distance < toll.distance

/** The option behind each lane. Two take the outer lanes, and `null` closes the one between them. */
export const lanesOf = ({ options }: Ask): (string | null)[] =>
  options.length === 2 ? [options[0] ?? null, null, options[1] ?? null] : options

export const isClosed = (state: State, lane: Lane): boolean =>
  state.phase === 'choosing' && lanesOf(state.asking.ask)[lane] === null
