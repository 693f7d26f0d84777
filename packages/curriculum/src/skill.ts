import type { Answer, Random } from '@fliperama/game-loop'
import type { Rounds } from './memory/rounds.ts'
import type { Question } from './question.ts'

/** What is known of a skill without downloading its questions. */
export interface Skill {
  /** In links and stored answers, so it never changes. */
  id: string
  title: string
  years: readonly [from: number, to: number]
  /** Only the codes that its questions really practise. */
  bncc: readonly string[]
  /** The skills that come just before it. */
  needs: readonly string[]
  levels: number
  /** For items that do not start with their level. */
  levelOf?(item: string): number
  load(): Promise<{ questions: Questions }>
}

export interface Level {
  /** What changes in the thinking, for a teacher: "Com troca passando pelo zero". */
  title: string
  /** A pupil who knows it answers within a few seconds, so a game may run a clock. */
  quick?: boolean
  /** Gives an item: a short string that names one question for ever. */
  draw(random: Random): string
}

export interface MatchSoFar {
  seed: number
  /** How many questions it has. */
  length: number
  answers: readonly Answer[]
  /** As the match began. Absent where the seed alone decides. */
  rounds?: Rounds
}

export interface Questions {
  /** One or two sentences for a teacher: what to do, away from the screen, with pupils who miss it. */
  advice: string
  /** Easiest first. */
  levels: readonly Level[]
  /** An item may come from any file, so it may name nothing. */
  question(item: string): Question | undefined
  /** A skill that is a list, as a teacher's set is, says itself which item comes next. */
  next?(match: MatchSoFar): string
}

export type Levels = Pick<Skill, 'levels' | 'levelOf'>

/** From 1. The items of a game's own mode, such as Números, count as the first level. */
export function levelOf(skill: Levels, item: string): number {
  const level = skill.levelOf?.(item) ?? (item[2] === ':' ? Number(item[0]) : 1)
  return level >= 1 && level <= skill.levels ? level : 1
}
