import type { Asked } from '@fliperama/game-loop'
import { oneTo } from '../writing.ts'
import {
  cardOf,
  type FactChoice,
  type Family,
  factOf,
  familyOf,
  kindOf,
  lengthOf,
  rowsOf,
} from './facts.ts'
import { type FactMemory, type FactStanding, isKnown, standingOfFact } from './memory.ts'

export type FactMemories = Record<Family['name'], FactMemory>

export interface FactMap {
  sign: Family['sign']
  /** By row and then by column, both from 1. */
  cells: FactStanding[][]
}

/** Where a fact lies on its map: 56 ÷ 7 is in row 7 and column 8. Nothing, for what is no fact. */
export function cellOf(
  asked: Asked,
): { sign: Family['sign']; row: number; column: number } | undefined {
  const fact = factOf(asked)
  return fact && { sign: familyOf(fact.kind).sign, row: fact.table, column: fact.other }
}

/** Ten a side, or as far as the highest of `tables`. Nothing, for a skill that is not made of facts. */
export function factMapOf(memories: FactMemories, skill: string, tables = ''): FactMap | undefined {
  const kind = kindOf(skill)
  if (!kind) return undefined
  const { name, sign } = familyOf(kind)
  const side = oneTo(lengthOf({ tables, kinds: kind }))
  const rowOf = (table: number): FactStanding[] =>
    side.map((other) => standingOfFact(memories[name], { kind, table, other }))
  return { sign, cells: side.map(rowOf) }
}

/** Every times table that was ever known whole. */
export const masteredTables = ({ tables }: FactMemories): number[] => tables.mastered

/** Each chosen fact counts once: 7 × 8 and 8 × 7 are one. */
export function shareKnown({ cards }: FactMemory, choice: FactChoice): number {
  const chosen = [...new Set(rowsOf(choice).flat().map(cardOf))]
  return chosen.filter((card) => isKnown(cards[card])).length / chosen.length
}
