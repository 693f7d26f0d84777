import type { Turn } from '@fliperama/game-loop'
import { drawQuestion } from './question.ts'
import { addFuel, addPoints, type Event, type State } from './state.ts'
import { FUEL_PERCENT, POINTS } from './tuning.ts'

export function stopAt(station: number, state: State, turn: Turn<Event>): State {
  turn.emit({ type: 'station' })
  const question = drawQuestion(turn.random.stream('questions'))
  const stop = { question, askedAt: state.tick, tried: [] }
  return { ...state, phase: 'stopped', distance: station, stop }
}

export function answer(state: State, value: number, turn: Turn<Event>): State {
  if (state.phase !== 'stopped') return state
  const { question, askedAt, tried } = state.stop
  if (!question.options.includes(value) || tried.includes(value)) return state

  const right = value === question.first * question.second
  turn.emit({
    type: 'answer',
    answer: {
      skill: 'multiplication',
      item: `${question.first}x${question.second}`,
      given: String(value),
      right,
      firstTry: tried.length === 0,
      typed: false,
      ticks: state.tick - askedAt,
    },
  })
  if (!right) {
    const stop = { ...state.stop, tried: [...tried, value] }
    return addPoints({ ...state, stop }, POINTS.wrongAnswer)
  }
  return {
    ...addPoints(addFuel(state, FUEL_PERCENT.rightAnswer), POINTS.rightAnswer),
    phase: 'racing',
    stop: null,
    stationsDone: state.stationsDone + 1,
    news: { about: 'refuelled', at: state.tick },
  }
}
