import type { Asked } from '@fliperama/game-loop'
import { factsInside, type Pair, strategyFor } from './strategy.ts'

/** The facts of one square: each row is a table, such as that of × 7 or of + 7. */
export interface Family {
  name: 'tables' | 'sums'
  sign: '×' | '+'
  /** Between the two numbers of an item. */
  joint: string
  /** In the order in which they are taught: those with the plainest strategies first. */
  tables: readonly number[]
  /** The other facts that the lesson of a miss shows. */
  inLesson(pair: Pair): Pair[]
}

export const TABLES: Family = {
  name: 'tables',
  sign: '×',
  joint: 'x',
  tables: [1, 2, 5, 10, 3, 4, 9, 6, 8, 7, 11, 12],
  inLesson: (pair) => factsInside(strategyFor(pair)),
}

export const SUMS: Family = {
  name: 'sums',
  sign: '+',
  joint: '+',
  tables: [1, 2, 3, 10, 4, 5, 9, 6, 8, 7],
  inLesson: () => [],
}

/** `place` is where a kind's cards lie in its family's memory. */
const KINDS = {
  produto: { skill: 'multiplication', family: TABLES, place: 0 },
  fator: { skill: 'missing-factor', family: TABLES, place: 1 },
  divisao: { skill: 'division', family: TABLES, place: 2 },
  soma: { skill: 'addition', family: SUMS, place: 0 },
  subtracao: { skill: 'subtraction', family: SUMS, place: 1 },
}
export type Kind = keyof typeof KINDS
const KIND_NAMES = Object.keys(KINDS) as Kind[]

/** A family's first kind asks for the total: 7 × 8 or 7 + 8. The others give it, and ask for `other`. */
export interface Fact extends Pair {
  kind: Kind
}

/** A table runs to 10, or to the highest table chosen. */
export const TABLE_LENGTH = 10
const PAIRS = (12 * 13) / 2

export const familyOf = (kind: Kind): Family => KINDS[kind].family

export const cardsIn = (family: Family): number =>
  PAIRS * KIND_NAMES.filter((kind) => familyOf(kind) === family).length

export function solutionOf({ kind, table, other }: Fact): number {
  if (KINDS[kind].place > 0) return other
  return familyOf(kind) === SUMS ? table + other : table * other
}

/** The same for 7 × 8 and 8 × 7. It counts 1 × 1, 1 × 2, 2 × 2, 1 × 3 and so on, from 0. */
export function pairOf({ table, other }: Pair): number {
  const larger = Math.max(table, other)
  return (larger * (larger - 1)) / 2 + Math.min(table, other) - 1
}

export const cardOf = (fact: Fact): number => KINDS[fact.kind].place * PAIRS + pairOf(fact)

/** Which facts to ask. `tables` and `kinds` are joined by commas, and the kinds are of one family. */
export interface FactChoice {
  tables: string
  kinds: string
  adaptive?: boolean
  skipsOnes?: boolean
}

const kindsOf = ({ kinds }: FactChoice): Kind[] => KIND_NAMES.filter((kind) => kinds.includes(kind))

export const familyIn = (choice: FactChoice): Family => familyOf(kindsOf(choice)[0] ?? 'produto')

/** In teaching order. Only the times tables are chosen one by one. */
function tablesOf(choice: FactChoice): readonly number[] {
  const [family, chosen] = [familyIn(choice), choice.tables.split(',').map(Number)]
  return family.tables.filter((table) => family === SUMS || chosen.includes(table))
}

export const lengthOf = (choice: FactChoice): number => Math.max(TABLE_LENGTH, ...tablesOf(choice))

/** One list for each chosen table and kind. The lists, and the facts in each, are in teaching order. */
export function rowsOf(choice: FactChoice): Fact[][] {
  const [length, kinds] = [lengthOf(choice), kindsOf(choice)]
  const others = familyIn(choice).tables.filter(
    (other) => other <= length && !(choice.skipsOnes && other === 1),
  )
  return tablesOf(choice).flatMap((table) =>
    kinds.map((kind) => others.map((other) => ({ kind, table, other }))),
  )
}

/** How a stored answer names its question. */
export const namesOf = ({ kind, table, other }: Fact): Asked => ({
  skill: KINDS[kind].skill,
  item: `${table}${familyOf(kind).joint}${other}`,
})

const everyFactOf = (kind: Kind): Fact[] =>
  rowsOf({ kinds: kind, tables: TABLES.tables.join() }).flat()

const BY_SKILL = new Map(
  KIND_NAMES.map((kind) => [
    KINDS[kind].skill,
    { kind, facts: new Map(everyFactOf(kind).map((fact) => [namesOf(fact).item, fact])) },
  ]),
)

/** These two give nothing for a skill that is not made of facts. */
export const kindOf = (skill: string): Kind | undefined => BY_SKILL.get(skill)?.kind

export const factOf = ({ skill, item }: Asked): Fact | undefined =>
  BY_SKILL.get(skill)?.facts.get(item)
