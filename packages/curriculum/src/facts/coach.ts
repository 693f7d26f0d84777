import type { Answer, Random } from '@fliperama/game-loop'
import { cardOf, type Fact, type FactChoice, pairOf, rowsOf, solutionOf } from './facts.ts'
import { type FactMemory, learn } from './memory.ts'
import { sortIntoPiles } from './piles.ts'
import { EASE_OFF, NEAR_FACTS, RETURN_AFTER_QUESTIONS } from './tuning.ts'

/** Chooses one family's facts for a match. A station is where one is typed, and a gate where it is picked. */
export interface FactCoach {
  settings: FactChoice
  day: number
  memory: FactMemory
  asked: Fact[]
  /** Misses that are to come back, each once this many questions have been asked. */
  returns: { question: Fact; after: number }[]
  /** How many had been asked when the last of those came back. */
  returnedAt: number | null
}

export const newFactCoach = (settings: FactChoice, memory: FactMemory, day: number): FactCoach => ({
  settings,
  day,
  memory,
  asked: [],
  returns: [],
  returnedAt: null,
})

/** Those of `questions` that were asked least in this match. */
function leastAsked({ asked }: FactCoach, questions: Fact[]): Fact[] {
  const cards = asked.map(cardOf)
  const counts = questions.map(
    (question) => cards.filter((card) => card === cardOf(question)).length,
  )
  const least = Math.min(...counts)
  return questions.filter((_, index) => counts[index] === least)
}

const isStruggling = ({ memory }: FactCoach): boolean =>
  memory.recent.filter(({ right }) => !right).length >= EASE_OFF.misses

/** Lists of questions to ask, the most wanted first. The last list is never empty. */
function candidatesOf(coach: FactCoach, typed: boolean, random: Random): Fact[][] {
  const { settings, memory, day, asked } = coach
  const last = asked.slice(-2).map(pairOf)
  const any = rowsOf(settings)
    .flat()
    .filter((question) => !last.includes(pairOf(question)))
  // Each fact comes once before any repeats, whatever the answers, so the seed alone decides.
  if (!settings.adaptive) return [leastAsked(coach, any), any]

  const piles = sortIntoPiles(settings, memory, day)
  const { hasRoom, next, plain, likely, learning, missed, due, slow, known } = piles
  const fresh = hasRoom ? (next.length > 0 ? next : likely) : []
  // Only a typed answer moves a card up, and a gate just before it would keep it from counting.
  // The first pile with anything in it wins, so a pile that is listed twice is twice as likely.
  const work = random.shuffle(
    typed ? [learning, learning, learning, fresh, fresh, likely, likely, due] : [missed, fresh],
  )
  const easy = typed ? [due, ...plain, likely, slow, known] : [known, ...plain, likely]
  return [...(isStruggling(coach) ? [] : work), ...easy, learning, next, any]
}

/** A missed fact comes back at a station, where it must be typed and cannot be picked. */
export function stationQuestion(coach: FactCoach, random: Random): Fact {
  const back = coach.returns.find(
    ({ after, question }) =>
      after <= coach.asked.length && coach.settings.kinds.includes(question.kind),
  )
  // A pupil who is struggling gets missed facts back less often, or the misses would pile up.
  const tooSoon =
    isStruggling(coach) &&
    coach.returnedAt !== null &&
    coach.asked.length - coach.returnedAt < EASE_OFF.returnEvery
  if (back && !tooSoon && coach.settings.adaptive) return back.question
  const candidates = candidatesOf(coach, true, random).find((pile) => pile.length > 0) ?? []
  return random.pick(leastAsked(coach, candidates))
}

const inRowOf = (question: Fact, questions: Fact[]): Fact[] =>
  questions.filter(({ kind, table }) => kind === question.kind && table === question.table)

/**
 * A few facts of one table go into the lanes, and only then is one of them drawn to be asked. So the
 * wrong answers are the slips that children make, and whatever the coach favours, each lane is right
 * as often as the others.
 */
export function gateQuestion(
  coach: FactCoach,
  random: Random,
  laneCount = 3,
): { question: Fact; options: number[] } {
  const offered: Fact[] = []
  for (const candidates of candidatesOf(coach, false, random)) {
    offered.push(
      ...candidates.filter((question) =>
        inRowOf(question, offered).every(({ other }) => other !== question.other),
      ),
    )
    const leads = offered.filter((question) => inRowOf(question, offered).length >= laneCount)
    if (leads.length === 0) continue

    const lead = random.pick(leastAsked(coach, leads))
    const isFar = ({ other }: Fact): number => Number(Math.abs(other - lead.other) > NEAR_FACTS)
    const neighbours = random
      .shuffle(inRowOf(lead, offered).filter((question) => question !== lead))
      .sort((one, other) => isFar(one) - isFar(other))
    const lanes = random.shuffle([lead, ...neighbours.slice(0, laneCount - 1)])
    return { question: random.pick(lanes), options: lanes.map(solutionOf) }
  }
  throw new RangeError(`No table has ${laneCount} facts to ask`)
}

export function recordAnswer(coach: FactCoach, question: Fact, answer: Answer): FactCoach {
  const asked = [...coach.asked, question]
  const returns = coach.returns.filter((other) => cardOf(other.question) !== cardOf(question))
  const returnedAt = returns.length < coach.returns.length ? asked.length : coach.returnedAt
  if (!answer.right) returns.push({ question, after: asked.length + RETURN_AFTER_QUESTIONS })
  return { ...coach, asked, returns, returnedAt, memory: learn(coach.memory, answer, coach.day) }
}
