import { type AskingRules, askingActions, type Turn } from '@fliperama/game-loop'
import * as v from 'valibot'
import { boosted, goOn, judge, receive, wants } from './training/asking.ts'
import { layLegs, layObstacles } from './training/course.ts'
import { approach, drive, roll, sprint } from './training/driving.ts'
import {
  copyOf,
  type Event,
  enter,
  isAtToll,
  isClosed,
  type State,
  ticksInPhase,
} from './training/state.ts'
import { FIELDS, FUEL_PERCENT, type Settings, TICKS } from './training/tuning.ts'

export const drivingActions = [
  v.strictObject({ type: v.literal('lane'), lane: v.picklist([0, 1, 2]) }),
  v.strictObject({ type: v.literal('accelerate') }),
] as const
const action = v.variant('type', [...drivingActions, ...askingActions])
export type Action = v.InferOutput<typeof action>

export type Race<Chosen> = Omit<AskingRules<Chosen, State, Action, Event>, 'sharedSeed' | 'grade'>

export const isDriving = ({ phase }: State): boolean =>
  phase === 'driving' || phase === 'choosing' || phase === 'sprinting'

function accelerate(state: State, turn: Turn<Event>): State {
  const isEarly = ticksInPhase(state) < TICKS.reading
  if (state.phase !== 'choosing' || state.rushing || isEarly || isClosed(state, state.lane))
    return state
  turn.emit({ type: 'rush' })
  return { ...state, touched: true, rushing: true }
}

export const mayContinue = (state: State): boolean =>
  state.phase === 'lesson' && ticksInPhase(state) >= TICKS.lesson

function act(state: State, action: Action, turn: Turn<Event>): State {
  switch (action.type) {
    case 'lane':
      if (!isDriving(state) || isClosed(state, action.lane)) return state
      return { ...state, lane: action.lane, touched: state.phase === 'choosing' }
    case 'accelerate':
      return accelerate(state, turn)
    case 'ask':
      return receive(state, action, turn)
    case 'answer': {
      if (state.phase !== 'typing') return state
      const given = action.given ?? null
      return judge(state, state.asking, { given, right: action.right && given !== null }, turn)
    }
    case 'continue':
      if (!mayContinue(state)) return state
      return goOn({ ...state, news: { about: 'slowed', at: state.tick, ask: null } })
  }
}

function tick(before: State, turn: Turn<Event>): State {
  const state = copyOf(before)
  state.tick += 1
  switch (state.phase) {
    case 'driving':
      return drive(state, turn)
    case 'waiting':
      return roll(state, 0)
    case 'choosing':
      return approach(state, state.asking, turn)
    case 'sprinting':
      return sprint(state, state.asking, turn)
    case 'refuelling':
      if (ticksInPhase(state) < TICKS.refuelling) return state
      return goOn(isAtToll(state) ? boosted(state, state.asking.ask) : state)
    case 'celebrating':
      if (ticksInPhase(state) >= TICKS.celebration)
        return enter(state, { phase: 'finished', asking: null })
      return roll(state, state.speed * 0.985)
    default:
      return state
  }
}

export const startState = (course: Pick<State, 'settings' | 'legs' | 'obstacles'>): State => ({
  phase: 'driving',
  asking: null,
  ...course,
  tick: 0,
  phaseBeganAt: 0,
  touched: false,
  rushing: false,
  toll: null,
  leg: 0,
  done: 0,
  legTicks: 0,
  drivenTicks: 0,
  distance: 0,
  speed: 0,
  x: 0,
  lane: 1,
  fuel: FUEL_PERCENT.full,
  points: 0,
  answered: 0,
  rightAnswers: 0,
  news: null,
})

/** Treino's race, for questions of any subject. The projector's modes lay other courses under it. */
export const race: Race<Settings> = {
  version: 2,
  fields: FIELDS,
  action,
  start({ questions, gates, pace, obstacles: hasObstacles }, random) {
    const settings = { questions, gates, pace, obstacles: hasObstacles }
    const legs = layLegs(settings)
    const obstacles = hasObstacles && gates ? layObstacles(legs, random.stream('road')) : []
    return startState({ settings, legs, obstacles })
  },
  wants,
  act,
  tick,
  outcome: ({ phase, points }) =>
    phase === 'finished' ? { score: points, ending: 'finished' } : undefined,
}
