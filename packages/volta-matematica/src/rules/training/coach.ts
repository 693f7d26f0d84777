import type { Answer, Random } from '@fliperama/game-loop'
import { pairOf, type Question, rowsOf } from './facts.ts'
import { type Card, cardOf, echoesOf, type FactMemory, isDue, isKnown, learn } from './memory.ts'
import {
  EASE_OFF,
  FACTS_TO_PASS,
  FLUENT_DAYS,
  MOST_LEARNING,
  RETURN_AFTER_QUESTIONS,
  type Settings,
} from './tuning.ts'

/** Chooses the questions of one race. It knows nothing of the road. */
export interface Coach {
  settings: Settings
  day: number
  memory: FactMemory
  asked: Question[]
  /** Misses that are to come back, each once this many questions have been asked. */
  returns: { question: Question; after: number }[]
}

export const newCoach = (settings: Settings, memory: FactMemory, day: number): Coach => ({
  settings,
  day,
  memory,
  asked: [],
  returns: [],
})

/** Of these, the ones least asked in this race. */
function freshest({ asked }: Coach, questions: Question[]): Question[] {
  const cards = asked.map(cardOf)
  const counts = questions.map(
    (question) => cards.filter((card) => card === cardOf(question)).length,
  )
  const least = Math.min(...counts)
  return questions.filter((_, index) => counts[index] === least)
}

/** Like dealing from a deck, and whatever the answers: the seed alone decides it. */
function deal(coach: Coach, random: Random): Question {
  const last = coach.asked.slice(-2).map(pairOf)
  const rested = rowsOf(coach.settings)
    .flat()
    .filter((question) => !last.includes(pairOf(question)))
  return random.pick(freshest(coach, rested))
}

/** The chosen facts, by what asking each would do. Those that were just seen are left out. */
function sort({ settings, memory, day }: Coach) {
  const rows = rowsOf(settings)
  const echoes = echoesOf(memory, day)
  const cardFor = (question: Question): Card | undefined => memory.cards[cardOf(question)]
  const rested = (question: Question): boolean => !echoes.includes(pairOf(question))
  const unmet = (row: Question[]): Question[] =>
    row.filter((question) => !cardFor(question) && rested(question))
  const met = rows.flat().filter(cardFor)
  const where = (test: (card: Card) => boolean): Question[] =>
    met.filter((question) => test(cardFor(question) as Card))

  // A row is judged by the facts that it adds to the rows before it: 7 × 1 says nothing of the 7s.
  const taught = new Set<number>()
  const passed = rows.filter((row) => {
    const own = row.filter((question) => !taught.has(cardOf(question)))
    for (const question of own) taught.add(cardOf(question))
    const cards = own.map(cardFor)
    return cards.filter(isKnown).length >= FACTS_TO_PASS && !cards.some((card) => card?.box === 1)
  })
  const likely = passed.flatMap(unmet)
  const likelyCards = likely.map(cardOf)
  const next = rows.map((row) =>
    unmet(row).filter((question) => !likelyCards.includes(cardOf(question))),
  )
  const learning = where((card) => !isKnown(card))

  return {
    hasRoom: new Set(learning.map(cardOf)).size < MOST_LEARNING,
    next: next.find((row) => row.length > 0) ?? [],
    likely,
    learning: learning.filter(rested),
    due: where((card) => isKnown(card) && isDue(card, day)).filter(rested),
    slow: where(
      (card) => isKnown(card) && card.fastDays < FLUENT_DAYS && card.fastOn !== day,
    ).filter(rested),
    known: where(isKnown).filter(rested),
  }
}

function adapt(coach: Coach, typed: boolean, random: Random): Question {
  const { hasRoom, next, likely, learning, due, slow, known } = sort(coach)
  const struggling = coach.memory.recent.filter(({ right }) => !right).length >= EASE_OFF.misses
  const fresh = hasRoom ? (next.length > 0 ? next : likely) : []
  // Only a typed answer moves a card up, so reviews are not spent at the gates.
  const work = random.shuffle(typed ? [learning, learning, due, fresh] : [learning, fresh])
  const easy = typed ? [due, likely, slow, known] : [known, likely]
  const wishes = struggling ? [...easy, learning] : [...work, ...easy]
  const granted = [...wishes, next].find((questions) => questions.length > 0)
  return granted ? random.pick(freshest(coach, granted)) : deal(coach, random)
}

export function nextQuestion(coach: Coach, typed: boolean, random: Random): Question {
  if (!coach.settings.adaptive) return deal(coach, random)
  const back = coach.returns.find(({ after }) => after <= coach.asked.length)
  return back?.question ?? adapt(coach, typed, random)
}

export function hear(coach: Coach, question: Question, answer: Answer): Coach {
  const asked = [...coach.asked, question]
  const returns = coach.returns.filter((other) => cardOf(other.question) !== cardOf(question))
  if (!answer.right) returns.push({ question, after: asked.length + RETURN_AFTER_QUESTIONS })
  return { ...coach, asked, returns, memory: learn(coach.memory, answer, coach.day) }
}
