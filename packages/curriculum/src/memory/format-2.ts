import { cardsIn, type Family, SUMS, TABLES } from '../facts/facts.ts'
import { type Card, type FactMemory, LAST_BOX } from '../facts/memory.ts'
import { EASE_OFF, FLUENT_DAYS, TRUST } from '../facts/tuning.ts'
import { SKILLS } from '../skills/index.ts'
import { type Estimate, FIRST_DOUBT, LEAST_RATING, MOST } from './estimate.ts'
import type { Estimates, Knowledge } from './knowledge.ts'
import { LARGEST, readNumbers, signed, unsigned, writeNumbers } from './numbers.ts'
import { type Rounds, readRounds, writeRounds } from './rounds.ts'

// `2.<estimates>`, and then five lists of numbers for the tables and five for the sums, and a
// `~` and a round for each teacher's set. Reading keeps only what is within its limits, so a text
// is a memory if it is written back the same.

const FAST_COUNTS = FLUENT_DAYS + 1
const FIELDS = 6
const UNKNOWN = '#'

/** A hash (FNV-1a) is far shorter than an id, and needs no list that each release would share. */
export function keyOf(id: string): number {
  if (id.startsWith(UNKNOWN)) return Number(id.slice(1))
  const mix = (hash: number, letter: string) => Math.imul(hash ^ letter.charCodeAt(0), 0x1000193)
  return [...id].reduce(mix, 0x811c9dc5) & LARGEST
}

const inGroups = (values: number[], size: number): number[][] =>
  Array.from({ length: Math.floor(values.length / size) }, (_, group) =>
    values.slice(group * size, (group + 1) * size),
  )

const writeEstimates = (estimates: Estimates): number[] =>
  [...estimates]
    .map(([id, estimate]) => ({ key: keyOf(id), ...estimate }))
    .sort((one, other) => one.key - other.key)
    .flatMap(({ key, rating, doubt, answers, day, reviews, mastered }) => [
      key,
      rating - LEAST_RATING,
      doubt,
      answers,
      day,
      reviews * 2 + Number(mastered),
    ])

function readEstimates(values: number[], rounds: Rounds): Estimates {
  const named = [...SKILLS.map(({ id }) => id), ...rounds.keys()]
  const ids = new Map(named.map((id) => [keyOf(id), id]))
  const estimates = new Map<string, Estimate>()
  for (const group of inGroups(values, FIELDS)) {
    const [key = 0, rating = 0, doubt = 0, answers = 0, day = 0, last = 0] = group
    estimates.set(ids.get(key) ?? UNKNOWN + key, {
      rating: Math.min(MOST.rating, rating + LEAST_RATING),
      doubt: Math.min(FIRST_DOUBT, Math.max(1, doubt)),
      answers: Math.min(MOST.answers, answers),
      day,
      reviews: Math.min(MOST.reviews, Math.floor(last / 2)),
      mastered: last % 2 === 1,
    })
  }
  return estimates
}

function writeFacts({ lastDay, recent, recalls, mastered, cards }: FactMemory): number[][] {
  const writeCard = (card: Card | null): number[] => {
    if (!card) return [0]
    const days = card.fastDays > 0 ? [card.movedOn, card.fastOn] : [card.movedOn]
    return [1 + card.box * FAST_COUNTS + card.fastDays, ...days.map((on) => unsigned(lastDay - on))]
  }
  const used = cards.map(Boolean).lastIndexOf(true) + 1
  return [
    [lastDay],
    recent.flatMap(({ table, other, right }) => [table, other, Number(right)]),
    recalls.map(Number),
    mastered,
    cards.slice(0, used).flatMap(writeCard),
  ]
}

function readFacts(lists: number[][], family: Family): FactMemory {
  const [[lastDay = 0] = [], recent = [], recalls = [], mastered = [], cards = []] = lists
  const isTable = (table: number): boolean => family.tables.includes(table)
  const left = cards.values()
  const next = (): number => left.next().value ?? 0
  const nextDay = (): number => lastDay - signed(next())

  function nextCard(): Card | null {
    const code = next() - 1
    if (code < 0) return null
    const [box, fastDays] = [Math.min(LAST_BOX, Math.floor(code / FAST_COUNTS)), code % FAST_COUNTS]
    return { box, fastDays, movedOn: nextDay(), fastOn: fastDays > 0 ? nextDay() : 0 }
  }

  return {
    lastDay,
    recent: inGroups(recent, 3)
      .map(([table = 0, other = 0, right]) => ({ table, other, right: right === 1 }))
      .filter(({ table, other }) => isTable(table) && isTable(other))
      .slice(-EASE_OFF.ofLast),
    recalls: recalls.slice(-TRUST.ofLast).map((right) => right === 1),
    mastered: mastered.filter(isTable).slice(0, family.tables.length),
    cards: Array.from({ length: cardsIn(family) }, nextCard),
  }
}

export const writeFormat2 = ({ estimates, rounds, tables, sums }: Knowledge): string =>
  [[2], writeEstimates(estimates), ...writeFacts(tables), ...writeFacts(sums)]
    .map(writeNumbers)
    .join('.') + writeRounds(rounds)

/** Room for a thousand skills. */
const LONGEST = 20_000

export function readFormat2(packed: string): Knowledge | undefined {
  if (packed.length > LONGEST) return undefined
  const [numbers = '', ...sets] = packed.split('~')
  const rounds = readRounds(sets)
  const [, estimates = [], ...facts] = numbers.split('.').map(readNumbers)
  const knowledge = {
    estimates: readEstimates(estimates, rounds),
    rounds,
    tables: readFacts(facts.slice(0, 5), TABLES),
    sums: readFacts(facts.slice(5), SUMS),
  }
  return writeFormat2(knowledge) === packed ? knowledge : undefined
}
