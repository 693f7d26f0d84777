import type { AnswerEvent } from '@fliperama/game-loop'
import type { Question } from './question.ts'
import type { Obstacle } from './road.ts'
import { FUEL_PERCENT, LAPS, MESSAGE_TICKS } from './tuning.ts'

export interface Stop {
  question: Question
  askedAt: number
  /** The wrong options already chosen. */
  tried: number[]
}

export type Phase =
  { phase: 'racing' | 'finished' | 'out-of-fuel'; stop: null } | { phase: 'stopped'; stop: Stop }

export type State = Phase & {
  tick: number
  distance: number
  x: number
  steering: -1 | 0 | 1
  braking: boolean
  fuel: number
  points: number
  stationsDone: number
  obstacles: Obstacle[]
  news: { about: keyof typeof MESSAGE_TICKS; at: number } | null
}

export type Event =
  AnswerEvent | { type: 'pass' | 'collision' | 'station' | 'finish' | 'out-of-fuel' }

export type Message = 'controls' | 'dodge' | keyof typeof MESSAGE_TICKS

export function currentMessage({ news, tick }: State): Message {
  if (!news) return 'controls'
  return tick - news.at < MESSAGE_TICKS[news.about] ? news.about : 'dodge'
}

export function addPoints(state: State, points: number): State {
  return { ...state, points: Math.max(0, state.points + points) }
}

export function addFuel(state: State, fuel: number): State {
  return { ...state, fuel: Math.min(FUEL_PERCENT.full, Math.max(0, state.fuel + fuel)) }
}

export const currentLap = ({ stationsDone }: State): number => Math.min(LAPS, stationsDone + 1)
