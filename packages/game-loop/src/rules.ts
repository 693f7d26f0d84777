import type { GenericSchema } from 'valibot'
import type { Random } from './random.ts'

export const TICKS_PER_SECOND = 60

/** What happened in a match. Events only go outward: to sound, sparks and reports. */
export interface GameEvent {
  type: string
}

/** One attempt at one question, in the same shape for every game. */
export interface Answer {
  skill: string
  item: string
  /** Absent when the question went unanswered. */
  given?: string
  right: boolean
  firstTry: boolean
  /** Recalled from nothing, as opposed to chosen among options. */
  typed: boolean
  /** Thinking time. The match removes it from an answer that spans a pause. */
  ticks?: number
}

export const rightAtFirstTry = (answers: readonly Answer[]): number =>
  answers.filter(({ right, firstTry }) => right && firstTry).length

export interface AnswerEvent {
  type: 'answer'
  answer: Answer
}

/** One sitting's answers. A day is a count of local calendar days from 1970. */
export interface Practice {
  day: number
  answers: Answer[]
}

/** What the player knew as a match began, packed by the mode's `learning`. */
export interface Memory {
  day: number
  packed: string
}

/** How a mode remembers a pupil from one match to the next. */
export interface Learning {
  /** Games that give the same id share one memory. Without one, it is the game's own. */
  id?: string
  /** Adds practices, oldest first, to a packed memory. The empty string is a pupil never seen. */
  fold(packed: string, practices: readonly Practice[]): string
  isMemory(packed: string): boolean
}

/** What a match began from. */
export interface Start<Settings = unknown> {
  seed: number
  settings: Settings
  memory?: Memory
}

/** Where the questions come from, for rules that do not write their own. */
export interface QuestionSource<Settings, State, Action> {
  /** Downloads what a match will ask, or what the `actions` of its recording asked. */
  load(start: Start & { actions?: [number, unknown][] }): Promise<void>
  /** What a saved recording must carry, for a device that cannot download its questions. */
  enclose?(actions: [number, unknown][]): unknown
  /** For one live match. `next` gives the action that a state is waiting for, if any. */
  open(start: Start<Settings>, answers: () => Answer[]): { next(state: State): Action | undefined }
  /** Marks the answers again, and refuses one that is marked otherwise or that these settings never ask. */
  check(settings: unknown, answers: readonly Answer[]): Promise<void>
}

export interface Outcome {
  score: number
  /** How the match ended, in the game's own word. */
  ending: string
}

export interface Turn<Event> {
  random: Random
  emit(event: Event): void
}

/** A game mode as pure functions over JSON. They return a new state and never change the old one. */
export interface Rules<
  Settings = unknown,
  State = unknown,
  Action = unknown,
  Event extends GameEvent = GameEvent,
> {
  /** Goes up whenever the same recording would play differently. */
  version: number
  /** Defaults and limits, for links and recordings alike. */
  settings: GenericSchema<unknown, Settings>
  action: GenericSchema<unknown, Action>
  learning?: Learning
  questions?: QuestionSource<Settings, State, Action>
  /** For settings that promise everyone the same match: the seed of a link that gives none. */
  sharedSeed?(settings: Settings): number | undefined
  start(settings: Settings, random: Random, memory?: Memory): State
  act(state: State, action: Action, turn: Turn<Event>): State
  /** Always 1/60 s. */
  tick(state: State, turn: Turn<Event>): State
  outcome(state: State): Outcome | undefined
  /**
   * At any moment, the score that may stand as a best score, or `null` while it could still fall.
   * Without it, the outcome's.
   */
  earned?(state: State): number | null
  /**
   * From 0 to 1, at any moment: how much of what was asked is done, for a school's portal.
   * Without it, the share of first tries that were right, or with no questions, 1 for finishing.
   */
  grade?(state: State, answers: readonly Answer[], start: Start<Settings>): number
}
