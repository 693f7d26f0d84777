import type { Answer } from '@fliperama/game-loop'
import { oneTo } from '../writing.ts'
import {
  cardOf,
  cardsIn,
  type Fact,
  type Family,
  factOf,
  familyOf,
  pairOf,
  TABLE_LENGTH,
} from './facts.ts'
import type { Pair } from './strategy.ts'
import {
  EASE_OFF,
  FAST_TICKS,
  FLUENT_DAYS,
  KNOWN_BOX,
  RECENT_QUESTIONS,
  REST_DAYS,
  TRUST,
} from './tuning.ts'

// Leitner boxes, with response time. docs/coach.md gives the rules in a table.

export interface Card {
  /** Box 0 is a fact that was asked but never recalled or missed. A typed miss goes to box 1. */
  box: number
  /** The day that it came into this box. */
  movedOn: number
  /** On how many days it was recalled fast since it was last missed, and the last of them. */
  fastDays: number
  fastOn: number
}

/** Of one family. */
export interface FactMemory {
  /** By `cardOf`. A fact with no card is new. */
  cards: (Card | null)[]
  /** The last questions of any kind, oldest first, and the day of the last. */
  recent: (Pair & { right: boolean })[]
  lastDay: number
  /** Whether each of the last attempts at recall was right. */
  recalls: boolean[]
  /** Every table that was ever known whole. */
  mastered: number[]
}

export const blankOf = (family: Family): FactMemory => ({
  cards: Array(cardsIn(family)).fill(null),
  recent: [],
  lastDay: 0,
  recalls: [],
  mastered: [],
})
export const LAST_BOX = KNOWN_BOX + REST_DAYS.length - 1

export const FACT_STANDINGS = ['new', 'learning', 'known', 'fluent'] as const
export type FactStanding = (typeof FACT_STANDINGS)[number]

export const isKnown = (card?: Card | null): boolean => (card?.box ?? 0) >= KNOWN_BOX

export function standingOfFact({ cards }: FactMemory, question: Fact): FactStanding {
  const card = cards[cardOf(question)]
  if (!card) return 'new'
  if (!isKnown(card)) return 'learning'
  return card.fastDays >= FLUENT_DAYS ? 'fluent' : 'known'
}

/** Days count in either direction, so that a card dated by a wrong clock still comes due. */
export const isDue = ({ box, movedOn }: Card, day: number): boolean =>
  Math.abs(day - movedOn) >= (REST_DAYS[box - KNOWN_BOX] ?? 0)

/** The pairs just seen on screen, those in a miss's lesson included. */
export function recentPairs(
  { recent, lastDay }: FactMemory,
  family: Family,
  day: number,
): number[] {
  if (day !== lastDay) return []
  return recent
    .slice(-RECENT_QUESTIONS)
    .flatMap((fact) => (fact.right ? [fact] : [fact, ...family.inLesson(fact)]))
    .map(pairOf)
}

function isTrusted({ recalls }: FactMemory): boolean {
  const right = recalls.filter(Boolean).length
  return right >= (right === recalls.length ? TRUST.withNoMiss : TRUST.right)
}

function boxAfterRecall(card: Card, fast: boolean, day: number): number {
  if (card.box === 0) return fast ? KNOWN_BOX + 1 : KNOWN_BOX - 1
  if (isKnown(card)) return Math.min(LAST_BOX, card.box + Number(isDue(card, day)))
  // A recall on a later day moves the card up two boxes.
  return Math.min(KNOWN_BOX, card.box + (day === card.movedOn ? 1 : 2))
}

function recalled(card: Card, fast: boolean, trusted: boolean, day: number): Card {
  const highest = trusted ? LAST_BOX : Math.max(card.box, KNOWN_BOX - 1)
  const box = Math.min(highest, boxAfterRecall(card, fast, day))
  const moved = box === card.box ? card : { ...card, box, movedOn: day }
  if (!fast || (card.fastDays > 0 && card.fastOn === day)) return moved
  return { ...moved, fastDays: Math.min(FLUENT_DAYS, card.fastDays + 1), fastOn: day }
}

function withMastery(memory: FactMemory, { kind, table, other }: Fact): FactMemory {
  const isWhole = (row: number): boolean =>
    oneTo(TABLE_LENGTH).every((column) =>
      isKnown(memory.cards[cardOf({ kind, table: row, other: column })]),
    )
  const mastered = new Set([...memory.mastered, ...[table, other].filter(isWhole)])
  return { ...memory, mastered: [...mastered] }
}

/** The memory after one more answer, which is to a fact of its family. */
export function learn(before: FactMemory, answer: Answer, day: number): FactMemory {
  const question = factOf(answer)
  if (!question || !answer.firstTry) return before
  const { right, typed, given, ticks = Number.POSITIVE_INFINITY } = answer
  const { table, other } = question
  const isRecall =
    typed && !recentPairs(before, familyOf(question.kind), day).includes(pairOf(question))
  const card = before.cards[cardOf(question)] ?? { box: 0, movedOn: day, fastDays: 0, fastOn: 0 }

  function judged(): Card {
    if (typed && !right) return { box: 1, movedOn: day, fastDays: 0, fastOn: 0 }
    if (isRecall) return recalled(card, ticks <= FAST_TICKS, isTrusted(before), day)
    if (right || given === undefined) return card
    // A wrong gate may be bad steering, so one good recall undoes it.
    return { ...card, box: Math.min(Math.max(card.box, 1), KNOWN_BOX - 1), movedOn: day }
  }

  const cards = [...before.cards]
  cards[cardOf(question)] = judged()
  const memory = {
    ...before,
    cards,
    recent: [...before.recent, { table, other, right }].slice(-EASE_OFF.ofLast),
    lastDay: day,
    recalls: isRecall ? [...before.recalls, right].slice(-TRUST.ofLast) : before.recalls,
  }
  return withMastery(memory, question)
}
