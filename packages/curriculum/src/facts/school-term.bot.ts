import { createRandom } from '@fliperama/game-loop'
import { oneTo } from '../writing.ts'
import {
  type FactCoach,
  gateQuestion,
  newFactCoach,
  recordAnswer,
  stationQuestion,
} from './coach.ts'
import { cardOf, type Fact, namesOf, rowsOf, solutionOf, TABLES } from './facts.ts'
import { createLearner, type Model, type Pupil } from './learner.bot.ts'
import { blankOf, isKnown } from './memory.ts'

export const USUAL = { tables: oneTo(10).join(), kinds: 'produto', adaptive: true }

export const RACES = 60
const RACES_A_DAY = 2
const WEEKDAYS = [0, 2, 4]

function dayOf(race: number): number {
  const lesson = Math.floor(race / RACES_A_DAY)
  return Math.floor(lesson / WEEKDAYS.length) * 7 + (WEEKDAYS[lesson % WEEKDAYS.length] ?? 0)
}

export interface Term {
  /** For each question, whether it was answered right. */
  results: boolean[]
  /** Questions until the learner knew 90% of the facts. Absent if that never came. */
  questionsToKnow?: number
  /** For every fact before and after every race: what the map said, and the truth. */
  verdicts: { moment: 'before' | 'after'; said: boolean; truth: boolean }[]
  gates: { options: number[]; solution: number }[]
  mastered: number[]
}

/** Ten weeks of a simulated pupil with the real coach and memory, and no road. */
export function simulateTerm(
  pupil: Pupil,
  model: Model,
  seed: number,
  { chosen = {}, uniform = false, races = RACES } = {},
): Term {
  const settings = { ...USUAL, ...chosen }
  const random = createRandom(seed)
  const pool = rowsOf(settings).flat()
  const facts = [...new Map(pool.map((fact) => [cardOf(fact), fact])).values()]
  const learner = createLearner(pupil, model, facts, random.stream('learner'))
  // Three gates and three typed answers in turn.
  const slots = oneTo(30).map((slot) => (slot - 1) % 6 >= 3)
  const term: Term = { results: [], verdicts: [], gates: [], mastered: [] }
  let memory = blankOf(TABLES)

  function pose(coach: FactCoach, typed: boolean): { question: Fact; options?: number[] } {
    if (!uniform)
      return typed ? { question: stationQuestion(coach, random) } : gateQuestion(coach, random)
    const question = random.pick(facts)
    return {
      question,
      options: typed ? undefined : [0, 1, 2].map((off) => solutionOf(question) + off),
    }
  }

  function examine(moment: 'before' | 'after', day: number): void {
    const truths = facts.map((fact) => {
      const truth = learner.knows(fact, day)
      term.verdicts.push({ moment, said: isKnown(memory.cards[cardOf(fact)]), truth })
      return truth
    })
    if (truths.filter(Boolean).length >= facts.length * 0.9)
      term.questionsToKnow ??= term.results.length
  }

  for (let race = 0; race < races; race += 1) {
    const day = dayOf(race)
    if (race % RACES_A_DAY === 0) examine('before', day)
    let coach = newFactCoach(settings, memory, day)
    for (const typed of slots) {
      const { question, options } = pose(coach, typed)
      if (options) term.gates.push({ options, solution: solutionOf(question) })
      const { value, ticks } = learner.answer(question, options, day)
      const right = value === solutionOf(question)
      coach = recordAnswer(coach, question, {
        ...namesOf(question),
        given: String(value),
        right,
        firstTry: true,
        typed,
        ticks,
      })
      term.results.push(right)
    }
    memory = coach.memory
    examine('after', day)
  }
  return { ...term, mastered: memory.mastered }
}

const shareOf = (flags: boolean[]): number => flags.filter(Boolean).length / flags.length

const WARM_UP_QUESTIONS = 30

export function summarise(terms: Term[]) {
  const verdicts = terms.flatMap((term) => term.verdicts)
  const known = verdicts.filter(({ said }) => said)
  const rightWhenKnown = (when: string): number =>
    shareOf(known.filter(({ moment }) => moment === when).map(({ truth }) => truth))
  const needed = terms
    .map(({ questionsToKnow = Number.POSITIVE_INFINITY }) => questionsToKnow)
    .sort((one, other) => one - other)
  return {
    /** In the second and third races. */
    successEarly: shareOf(
      terms.flatMap(({ results }) => results.slice(WARM_UP_QUESTIONS, WARM_UP_QUESTIONS * 3)),
    ),
    /** From the second race, for as long as there was much to learn. */
    successWhileLearning: shareOf(
      terms.flatMap(({ results, questionsToKnow }) =>
        results.slice(WARM_UP_QUESTIONS, questionsToKnow),
      ),
    ),
    success: shareOf(terms.flatMap(({ results }) => results.slice(WARM_UP_QUESTIONS))),
    medianQuestionsToKnow: needed[Math.floor(needed.length / 2)] ?? Number.NaN,
    knownAfterRace: rightWhenKnown('after'),
    knownAfterDaysOff: rightWhenKnown('before'),
    mapRight: shareOf(verdicts.map(({ said, truth }) => said === truth)),
    timesCalledKnown: known.length,
    tablesMastered: terms.flatMap(({ mastered }) => mastered).length / terms.length,
  }
}
