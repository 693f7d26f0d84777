import { type Ask, Refusal } from '@fliperama/game-loop'
import type { Questions, Skill } from '../skill.ts'
import type { QuestionSet } from './set.ts'

// All that a match with no set downloads of them.

interface Known {
  set: QuestionSet
  skill: Skill
  questions: Questions
  /** The part of it that these asks show, for a saved recording. */
  enclose(asks: readonly Ask[]): object | undefined
}

export const knownSets = new Map<string, Known>()

export const isSetId = (id: string): boolean => /^set-[0-9a-z]{6,24}$/.test(id)

export const setById = (id: string): QuestionSet | undefined => knownSets.get(id)?.set

const ABSENT =
  'As perguntas do professor não estão neste aparelho. Abra o link completo da atividade, ou peça outro ao professor.'

/** Settings and old records may name a set that is not here, so only loading it fails. */
export function setSkill(id: string): Skill | undefined {
  if (!isSetId(id)) return undefined
  return (
    knownSets.get(id)?.skill ?? {
      id,
      title: 'Perguntas do professor',
      years: [1, 6],
      bncc: [],
      needs: [],
      levels: 1,
      load: () => Promise.reject(new Refusal(ABSENT, 'no-set')),
    }
  )
}
