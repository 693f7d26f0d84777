import { type Fact, familyOf, SUMS } from './facts.ts'

function sumLevel({ table, other }: Fact): number {
  if (table + other <= 10) return 1
  return Math.abs(table - other) <= 1 || Math.max(table, other) === 10 ? 2 : 3
}

/** The easier factor decides, since 7 × 2 is a double too. */
function tableLevel({ table, other }: Fact): number {
  const hasOneOf = (...factors: number[]) => factors.includes(table) || factors.includes(other)
  if (hasOneOf(1, 2, 5, 10)) return 1
  return hasOneOf(3, 4) ? 2 : 3
}

export const levelOfFact = (fact: Fact): number =>
  (familyOf(fact.kind) === SUMS ? sumLevel : tableLevel)(fact)

/** × 1 and + 1 are answered by pupils who know no other fact. */
export const isGiveaway = ({ table, other }: Fact): boolean => table === 1 || other === 1
