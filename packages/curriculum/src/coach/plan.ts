import type { Answer } from '@fliperama/game-loop'
import type { Estimates } from '../memory/knowledge.ts'
import type { Skill } from '../skill.ts'

/** A question that the coach would like to ask. */
export interface Wish {
  skill: Skill
  level: number
  /** A skill made of facts then follows the pupil's cards, whatever the level. */
  byCards?: boolean
  /** An item that was missed, whose form is to come back with other numbers. */
  like?: string
  /** A lucky choice would mislead, so it goes to the panel in any game. */
  typed?: boolean
  /** Another skill may take its turn, if only that one fits the game's room. */
  mayYield?: boolean
}

/** How one match goes about its skills. It keeps nothing, so a match can be resumed at any point. */
export interface Plan {
  /** What must be downloaded before the match begins. */
  first: Skill[]
  /** The best first. The others are for when it is not downloaded yet, or does not fit. */
  wishes(estimates: Estimates, answers: readonly Answer[]): Wish[]
}

export const timesAsked = (answers: readonly Answer[], { id }: Skill): number =>
  answers.filter(({ skill }) => skill === id).length

/** The least first, and equals in the order given. */
export const sortedBy = <Item>(items: readonly Item[], score: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, score: score(item) }))
    .sort((one, other) => one.score - other.score)
    .map(({ item }) => item)
