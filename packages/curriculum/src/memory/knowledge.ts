import type { Answer, Practice } from '@fliperama/game-loop'
import { cardOf, factOf, familyOf, namesOf, rowsOf, SUMS, TABLES } from '../facts/facts.ts'
import type { FactMemories } from '../facts/map.ts'
import { blankOf, type FactMemory, isKnown, learn } from '../facts/memory.ts'
import { isSetId } from '../sets/known.ts'
import { skillById } from '../skills/index.ts'
import { type Estimate, estimateAfter, isEvidence } from './estimate.ts'
import { noteInRound, type Rounds } from './rounds.ts'

/** By skill. One that was never answered has none. */
export type Estimates = ReadonlyMap<string, Estimate>

/** All that is remembered of a pupil. */
export interface Knowledge extends FactMemories {
  estimates: Estimates
  rounds: Rounds
}

export const NOTHING: Knowledge = {
  estimates: new Map(),
  rounds: new Map(),
  tables: blankOf(TABLES),
  sums: blankOf(SUMS),
}

/** Stands for a skill that this release lacks, such as a new game's own. */
const OTHER_SKILL = { levels: 1 }

function noteInEstimate(estimates: Map<string, Estimate>, answer: Answer, day: number): void {
  if (!isEvidence(answer)) return
  const skill = skillById(answer.skill) ?? OTHER_SKILL
  estimates.set(answer.skill, estimateAfter(estimates.get(answer.skill), skill, answer, day))
}

/** From practices, oldest first. It leaves the facts' cards out, so a report can afford it. */
export function estimatesOf(practices: readonly Practice[], earlier?: Estimates): Estimates {
  const estimates = new Map(earlier)
  for (const { day, answers } of practices)
    for (const answer of answers) noteInEstimate(estimates, answer, day)
  return estimates
}

export function knowledgeAfter(before: Knowledge, practices: readonly Practice[]): Knowledge {
  const after = { ...before, estimates: new Map(before.estimates), rounds: new Map(before.rounds) }
  for (const { day, answers } of practices) {
    for (const answer of answers) {
      // A newer release's estimate must not be moved by one that does not know the skill's levels.
      if (skillById(answer.skill)) noteInEstimate(after.estimates, answer, day)
      if (isSetId(answer.skill)) noteInRound(after, answer)
      const fact = factOf(answer)
      const name = fact && familyOf(fact.kind).name
      if (name) after[name] = learn(after[name], answer, day)
    }
  }
  return after
}

/** For a memory that has only the tables' cards: each that was recalled or missed counts as a typed answer. */
export function fromTables(tables: FactMemory): Knowledge {
  const facts = rowsOf({ tables: TABLES.tables.join(), kinds: 'produto,fator,divisao' }).flat()
  const eachOnce = new Map(facts.map((fact) => [cardOf(fact), fact]))
  const answers = [...eachOnce].flatMap(([place, fact]): Answer[] => {
    const card = tables.cards[place]
    const says = isKnown(card) || card?.box === 1
    return says ? [{ ...namesOf(fact), right: isKnown(card), firstTry: true, typed: true }] : []
  })
  return { ...NOTHING, tables, estimates: estimatesOf([{ day: tables.lastDay, answers }]) }
}
