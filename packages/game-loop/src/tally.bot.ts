import * as v from 'valibot'
import type { AnswerEvent, Rules } from './rules.ts'

interface State {
  tick: number
  askedAt: number
  total: number
  goal: number
}

export const setup = { game: 'tally', mode: 'classico', seed: 1, settings: {} }

/** The smallest game, for tests: each action answers a question and adds to a total. */
export const tally: Rules<{ goal: number }, State, { add: number }, AnswerEvent> = {
  version: 1,
  settings: v.object({ goal: v.optional(v.pipe(v.number(), v.minValue(1)), 10) }),
  action: v.strictObject({ add: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
  start: ({ goal }) => ({ tick: 0, askedAt: 0, total: 0, goal }),
  tick: (state) => ({ ...state, tick: state.tick + 1 }),
  act(state, { add }, { emit }) {
    const ticks = state.tick - state.askedAt
    const answer = { skill: 'add', item: '1', right: true, firstTry: true, typed: true, ticks }
    emit({ type: 'answer', answer })
    return { ...state, askedAt: state.tick, total: state.total + add }
  },
  outcome: ({ total, goal }) => (total >= goal ? { score: total, ending: 'goal' } : undefined),
}
