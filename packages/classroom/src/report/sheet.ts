import type { Figure, Question } from '@fliperama/curriculum'
import type { DrawnAnswer } from './drawn-answer.ts'

/** A game's `Worksheet` has exercises of `question` and `answer` alone. */
export interface Exercise {
  question: string
  answer: string
  /** The key shows a board solved, in place of its answer. */
  solved?: DrawnAnswer
  /** For one of the curriculum's: the question to draw, and its options in the order shown. */
  drawn?: Question & { options: { letter?: string; value: string; picture?: Figure }[] }
}

export interface Sheet {
  tips: string[]
  /** Worked, with its explanation. */
  example?: Question
  exercises: Exercise[]
}

export const letterAt = (place: number): string => String.fromCharCode('A'.charCodeAt(0) + place)
