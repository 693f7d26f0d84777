import * as v from 'valibot'
import type { AnswerEvent, GameEvent, Rules } from './rules.ts'
import type { Field } from './settings.ts'

// How a game asks about any skill while knowing none. Questions come in as actions, like key
// presses, so a recording holds them, and better questions need no new version of the rules.

const MOST_OPTIONS = 12
const words = v.pipe(v.string(), v.maxLength(200))
const place = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_OPTIONS - 1))

const ask = v.strictObject({
  type: v.literal('ask'),
  skill: words,
  item: words,
  /**
   * `pick`: the game shows the options in its own way, with no clock. `quick`: the same, and a clock
   * may run. `order`: they are pressed in order. `panel`: the game stops for the shared panel.
   */
  how: v.picklist(['pick', 'quick', 'order', 'panel']),
  /** In the order shown. A question that is typed has none. */
  options: v.pipe(v.array(words), v.maxLength(MOST_OPTIONS)),
  /** The places of the right options. For an order, every place, in the order to be pressed. */
  right: v.pipe(v.array(place), v.maxLength(MOST_OPTIONS)),
})
export type Ask = v.InferOutput<typeof ask>

/** For a game's own `variant` of actions. The panel sends the last two, and "Não sei" has no `given`. */
export const askingActions = [
  ask,
  v.strictObject({ type: v.literal('answer'), given: v.optional(words), right: v.boolean() }),
  v.strictObject({ type: v.literal('continue') }),
] as const
export type AskingAction = v.InferOutput<(typeof askingActions)[number]>

/** What a game can show in its own way. A question that does not fit comes for the panel. */
export interface Room {
  /** The most. A question may have as few as two. */
  options: number
  optionLetters: number
  textLetters: number
  /** Whether options may be pictures, be pressed in order, or be several right ones at once. */
  pictures?: boolean
  order?: boolean
  several?: boolean
}

/** A question on screen, as a game keeps it in its state. */
export interface Asking {
  ask: Ask
  /** The tick when it appeared. */
  at: number
  /** `given` is `null` for "Não sei", and where nothing was chosen. */
  reply: { given: string | null; right: boolean; at: number } | null
}

/** Between the pieces of an order, in an answer. */
export const THEN = '; '

/** The one answer that a question gets. */
export function answerTo({ ask, at }: Asking, reply: NonNullable<Asking['reply']>): AnswerEvent {
  const { skill, item, how, options } = ask
  const { given, right } = reply
  // "Não sei" is an answer wherever it is said, which a report reads from `typed`.
  const typed = how === 'panel' && (options.length === 0 || given === null)
  const said = given === null ? {} : { given }
  return {
    type: 'answer',
    answer: { skill, item, ...said, right, firstTry: true, typed, ticks: reply.at - at },
  }
}

/** A game's own half of Treino. The curriculum's `withSkills` makes whole rules of it. */
export interface AskingRules<Settings, State, Action, Event extends GameEvent>
  extends Omit<Rules<Settings, State, Action, Event>, 'settings' | 'learning' | 'questions'> {
  /** Its own settings, and its limits for any that all games share, such as `questions`. */
  fields: Record<string, Field>
  /** While it waits for a question. The `ask` comes within the same tick, unless it must be downloaded. */
  wants(state: State): Room | 'panel' | undefined
}
