import {
  type Fact,
  type FactChoice,
  type FactCoach,
  gateQuestion,
  memoryAfter,
  namesOf,
  newFactCoach,
  recordAnswer,
  shareKnown,
  solutionOf,
  stationQuestion,
} from '@fliperama/curriculum'
import {
  type Ask,
  type Field,
  type Random,
  type Rules,
  settingsSchema,
  type Turn,
} from '@fliperama/game-loop'
import * as v from 'valibot'
import { relay as turn } from './rules/relay.ts'
import { together as stops } from './rules/together.ts'
import type { Event, State as RaceState } from './rules/training/state.ts'
import { drivingActions, type Race, type Action as RaceAction, race } from './rules/training.ts'
import * as current from './training.ts'

// A recording of version 1 holds no questions: the tables' coach chose them from inside the rules.
// These rules play it on today's race, with that coach in the state.

type State = RaceState & { coach: FactCoach; fact: Fact | null }

const action = v.variant('type', [
  ...drivingActions,
  v.strictObject({
    type: v.literal('answer'),
    value: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999)),
  }),
  v.strictObject({ type: v.literal('skip') }),
  v.strictObject({ type: v.literal('continue') }),
])
type Action = v.InferOutput<typeof action>

function translated(old: Action, { fact }: State): RaceAction {
  if (old.type === 'skip') return { type: 'answer', right: false }
  if (old.type !== 'answer') return old
  return {
    type: 'answer',
    given: String(old.value),
    right: !!fact && old.value === solutionOf(fact),
  }
}

function nextQuestion(coach: FactCoach, atPanel: boolean, random: Random): [Fact, Ask] {
  const { question, options } = atPanel
    ? { question: stationQuestion(coach, random), options: [] as number[] }
    : gateQuestion(coach, random)
  const right = atPanel ? [] : [options.indexOf(solutionOf(question))]
  const how = atPanel ? 'panel' : 'quick'
  return [question, { type: 'ask', ...namesOf(question), how, options: options.map(String), right }]
}

/** `fixed` is what the mode's `fields` did not offer. */
function firstVersion<Own>(
  game: Race<Own>,
  { learning, questions, sharedSeed }: Rules,
  fields: Record<string, Field>,
  fixed: Partial<FactChoice> = {},
): Rules<Own & FactChoice, State, Action, Event> {
  /** The coach hears the answer that a step gave, and asks what the race then waits for. */
  function step(
    { coach, fact }: State,
    { random, emit }: Turn<Event>,
    change: (turn: Turn<Event>) => RaceState,
  ): State {
    const overheard: Turn<Event> = {
      random,
      emit(event) {
        if (event.type === 'answer' && fact) coach = recordAnswer(coach, fact, event.answer)
        emit(event)
      },
    }
    const state = change(overheard)
    const room = game.wants(state)
    // A step gives a new object, which is cheaper to add to than to copy on every tick.
    if (!room) return Object.assign(state, { coach, fact })
    const [next, ask] = nextQuestion(coach, room === 'panel', random.stream('questions'))
    return { ...game.act(state, ask, overheard), coach, fact: next }
  }

  return {
    version: 1,
    settings: settingsSchema(fields) as v.GenericSchema<unknown, Own & FactChoice>,
    action,
    learning,
    sharedSeed,
    // The view needs the tables' words. A server checks every recording with the newest rules.
    questions: questions && {
      load: questions.load,
      open: () => ({ next: () => undefined }),
      check: async () => {},
    },
    start(settings, random, memory) {
      const known = memoryAfter(memory, []).tables
      const coach = newFactCoach({ ...settings, ...fixed }, known, memory?.day ?? 0)
      return { ...game.start(settings, random), coach, fact: null }
    },
    act: (state, old, outer) =>
      step(state, outer, (inner) => ({ ...game.act(state, translated(old, state), inner) })),
    tick: (state, outer) => step(state, outer, (inner) => game.tick(state, inner)),
    outcome: game.outcome,
    grade: ({ coach, rightAnswers, settings }, answers, { memory }) =>
      coach.settings.adaptive
        ? shareKnown(memoryAfter(memory, answers).tables, coach.settings)
        : rightAnswers / settings.questions,
  }
}

const { tables } = current.CLASS_TABLES
const kinds: Field = { kind: 'set', options: ['produto', 'fator', 'divisao'], initial: 'produto' }

export const training = firstVersion(race, current.training, {
  tables: { ...tables, initial: '1,2,3,4,5,6,7,8,9,10' },
  kinds,
  questions: { kind: 'number', min: 5, max: 60, step: 1, initial: 30 },
  adaptive: { kind: 'flag', initial: true },
  ...race.fields,
})

export const together = firstVersion(
  stops,
  current.together,
  { tables, kinds, ...stops.fields },
  { adaptive: false, skipsOnes: true },
)

export const relay = firstVersion(
  turn,
  current.relay,
  { tables, kinds },
  { adaptive: true, skipsOnes: true },
)
