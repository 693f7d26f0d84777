import type { Random, Room } from '@fliperama/game-loop'
import type { Board } from './boards/board.ts'
import type { Figure } from './figures/drawing.ts'

const NUMBERS = ['whole', 'decimal', 'fraction', 'money', 'percent', 'time', 'number'] as const

/**
 * A number is typed on a keypad that fits it, or picked among options. A `board` is answered by doing.
 * Only a teacher's own questions take any `number`, with its sign, `several` options or a `word`.
 */
export type Input = (typeof NUMBERS)[number] | 'choice' | 'order' | 'board' | 'several' | 'word'

/** An unreadable entry gets another go, and is never stored as an answer. */
export type Mark = 'right' | 'wrong' | 'unreadable'

/** What a question offers, in the order shown. */
export interface Options {
  options: string[]
  /** The places of the right options. For an order, every place, in the order to be pressed. */
  right: number[]
}

/** A teacher's own question brings its own rules, since her words are not to be read as mathematics. */
export interface Own {
  /** Her words for an option, or for a whole answer. A long option goes by a short name. */
  wordsOf(value: string): string
  /** In a game's room there may be fewer wrong ones. */
  options(random: Random, room?: Room): Options
  mark(given: string): Mark
  causeOf?(given: string): string | undefined
}

export interface Mistake {
  value: string
  /**
   * What the pupil did, with no subject and none of the question's numbers, so that a report can
   * count it and a lesson can say it: "Somou em vez de subtrair."
   */
  cause: string
}

/** Every value is exact, and is text as a pupil would write it: "1.250", "0,5", "2/3", "R$ 3,50", "7:05". */
export interface Question {
  /** May be empty where the `sum` says it all. */
  text: string
  /** Shown large, with a "?" where the answer goes: "7 × ? = 56". */
  sum?: string
  figure?: Figure
  input: Input
  /** An order's pieces are joined by `THEN`. */
  answer: string
  /** Without it, any way of writing the same number is right. */
  writtenAs?: 'fraction' | 'lowest-fraction' | 'decimal'
  /** A time read from a clock's face, where 15:45 is as right as 3:45. */
  onFace?: boolean
  board?: Board
  /** The wrong options, the commonest first. No two have the same value. */
  mistakes: Mistake[]
  /** For a game that shows several right options at once: the others, and what all of them do ("valem 1/2"). */
  alike?: { rule: string; values: string[] }
  /** Shown in place of the options or pieces that they are named by. */
  pictures?: Record<string, Figure>
  /** Two to four short steps, worked with this question's numbers. */
  explanation: string[]
  /** Beside the explanation, where the question's own figure would not do. */
  hint?: Figure
  own?: Own
}

export { THEN } from '@fliperama/game-loop'

export const isTyped = ({ input }: Pick<Question, 'input'>): boolean =>
  (NUMBERS as readonly Input[]).includes(input)

/** An option or an answer, as it is shown. */
export const wordsOf = ({ own }: Question, value: string): string => own?.wordsOf(value) ?? value

/** Whether its answer can be picked from among its mistakes. */
export const hasOptions = ({ input }: Question): boolean => input !== 'order' && input !== 'board'
