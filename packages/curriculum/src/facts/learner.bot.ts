import { type Random, TICKS_PER_SECOND } from '@fliperama/game-loop'
import { type Fact, pairOf, solutionOf } from './facts.ts'

// Two made-up models of a child. They share no code or number with the coach, and must not be
// tuned to suit it. docs/coach.md gives the figures that they produce.

export const PUPILS = ['beginner', 'half-way', 'fluent', 'guesser'] as const
export type Pupil = (typeof PUPILS)[number]

export const MODELS = ['no forgetting', 'forgetting'] as const
export type Model = (typeof MODELS)[number]

/** How hard each factor makes a fact. The easier of the two decides. */
const HARDNESS = [0, 0, 0.2, 0.5, 0.55, 0.35, 0.8, 1, 0.95, 0.7, 0.1, 0.4, 1]
/** The chance of knowing a fact at first, from its hardness. */
const KNOWS_AT_FIRST: Record<Pupil, (hardness: number) => number> = {
  beginner: (hardness) => (hardness === 0 ? 0.9 : hardness <= 0.2 ? 0.3 : 0),
  'half-way': (hardness) => (hardness <= 0.35 ? 0.8 : 0.15),
  fluent: () => 1,
  guesser: () => 0,
}
const SLIP = 0.03
/** A fact seen in the last few questions is mostly repeated right, learned or not. */
const ECHO = { questions: 4, right: 0.8 }
/** Days until the chance of recall halves. A recall on a later day multiplies it. */
const HALF_LIFE = { old: 180, new: 4, growth: 2.5 }
/** A pupil "knows" a fact while the chance of recalling it is at least this. */
const KNOWS = 0.75

interface Trace {
  halfLife: number
  lastDay: number
  recalls: number
}

export interface Learner {
  knows(question: Fact, day: number): boolean
  /** With no options, the answer is typed. The pupil then sees the right one. */
  answer(
    question: Fact,
    options: number[] | undefined,
    day: number,
  ): { value: number; ticks: number }
}

const hardnessOf = ({ table, other }: Fact): number =>
  Math.min(HARDNESS[table] ?? 1, HARDNESS[other] ?? 1)

export function createLearner(pupil: Pupil, model: Model, facts: Fact[], random: Random): Learner {
  const chance = (probability: number): boolean => random.between(0, 1) < probability
  const traces = new Map<number, Trace>()
  const onceLearned = new Set<number>()
  let lastSeen: { pair: number; day: number }[] = []
  for (const [pair, fact] of new Map(facts.map((fact) => [pairOf(fact), fact]))) {
    if (chance(KNOWS_AT_FIRST[pupil](hardnessOf(fact)))) {
      traces.set(pair, { halfLife: HALF_LIFE.old, lastDay: 0, recalls: pupil === 'fluent' ? 9 : 3 })
    }
  }

  function recallChance(question: Fact, day: number): number {
    const trace = traces.get(pairOf(question))
    if (!trace) return 0
    return model === 'forgetting' ? 0.5 ** ((day - trace.lastDay) / trace.halfLife) : 1
  }

  function practise(question: Fact, recalled: boolean, right: boolean, day: number): void {
    const pair = pairOf(question)
    const trace = traces.get(pair)
    if (trace && recalled) {
      const growth = day > trace.lastDay ? HALF_LIFE.growth : 1.1
      traces.set(pair, {
        halfLife: trace.halfLife * growth,
        lastDay: day,
        recalls: trace.recalls + 1,
      })
      return
    }
    // A lesson teaches more than a lucky answer, and what was once learned comes back sooner.
    const ease =
      (right ? 0.15 : 0.3) * (1.5 - hardnessOf(question)) + (onceLearned.has(pair) ? 0.3 : 0)
    if (trace) onceLearned.add(pair)
    if (chance(ease)) traces.set(pair, { halfLife: HALF_LIFE.new, lastDay: day, recalls: 0 })
    else traces.delete(pair)
  }

  return {
    knows: (question, day) => recallChance(question, day) >= KNOWS,
    answer(question, options, day) {
      const seconds = (min: number, max: number): number =>
        Math.round(random.between(min, max) * TICKS_PER_SECOND)
      const solution = solutionOf(question)
      if (pupil === 'guesser') {
        const blind = random.integer(1, question.kind === 'produto' ? 100 : 10)
        return { value: options ? random.pick(options) : blind, ticks: seconds(1, 3) }
      }
      const pair = pairOf(question)
      const recalled = chance(recallChance(question, day))
      const echoed =
        lastSeen.some((seen) => seen.pair === pair && seen.day === day) && chance(ECHO.right)
      // With time, some facts are worked out by counting.
      const counted = chance(0.5 - hardnessOf(question) * 0.4)
      const sure = (recalled || echoed || counted) && !chance(SLIP)
      const value = sure
        ? solution
        : options
          ? random.pick(options)
          : solution + random.pick([-1, 1]) * question.table
      const practised = (traces.get(pair)?.recalls ?? 0) >= 3
      const ticks =
        recalled && practised
          ? seconds(1.5, 4.2)
          : recalled || echoed
            ? seconds(2.5, 6)
            : seconds(5, 12)
      practise(question, recalled, value === solution, day)
      lastSeen = [...lastSeen, { pair, day }].slice(-ECHO.questions)
      return { value, ticks }
    },
  }
}
