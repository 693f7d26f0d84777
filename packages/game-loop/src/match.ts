import { parse, safeParse } from 'valibot'
import { createRandom } from './random.ts'
import { RECORDING_FORMAT, type Recording } from './recording.ts'
import {
  type Answer,
  type AnswerEvent,
  type GameEvent,
  type Outcome,
  type Rules,
  rightAtFirstTry,
  type Turn,
} from './rules.ts'

/** All that decides a match, apart from the player. */
export type Setup = Pick<Recording, 'game' | 'mode' | 'seed' | 'settings' | 'memory'>

export interface Match<State = unknown, Action = unknown> {
  /** In full, with every default filled in. */
  settings: unknown
  state(): State
  ticks(): number
  outcome(): Outcome | undefined
  /** A whole number from 0 to 100. */
  grade(): number
  /** Returns false, and changes nothing, when the action is junk or the match is over. */
  act(action: Action): boolean
  tick(): void
  notePause(): void
  answers(): Answer[]
  recording(): Recording
}

const isAnswer = (event: GameEvent): event is AnswerEvent => event.type === 'answer'

/** A match that records itself. Live play and replay both drive one of these. */
export function bareMatch<Settings, State, Action, Event extends GameEvent>(
  rules: Rules<Settings, State, Action, Event>,
  { game, mode, seed, settings: givenSettings, memory }: Setup,
  onEvent?: (event: Event) => void,
): Match<State, Action> {
  const settings = parse(rules.settings, givenSettings)
  const random = createRandom(seed)
  const actions: Recording['actions'] = []
  const pauses: number[] = []
  const answers: [tick: number, answer: Answer][] = []
  /** A coach reads the answers at every tick, so they are worked out only after an answer or a pause. */
  let timed: Answer[] | undefined
  let ticks = 0
  let state = rules.start(settings, random, memory)

  function withoutPausedTime([answeredAt, answer]: [number, Answer]): Answer {
    const { ticks: thinking = 0, ...untimed } = answer
    const paused = pauses.some((at) => at >= answeredAt - thinking && at <= answeredAt)
    return paused ? untimed : answer
  }

  function answersSoFar(): Answer[] {
    if (timed?.length !== answers.length) timed = answers.map(withoutPausedTime)
    return [...timed]
  }

  function shareDone(): number {
    const given = answersSoFar()
    if (rules.grade) return rules.grade(state, given, { seed, settings, memory })
    // How many questions are left is not known, so only a whole match counts.
    if (!rules.outcome(state)) return 0
    const asked = given.filter(({ firstTry }) => firstTry).length
    return asked > 0 ? rightAtFirstTry(given) / asked : 1
  }

  const turn: Turn<Event> = {
    random,
    emit(event) {
      if (isAnswer(event)) answers.push([ticks, event.answer])
      onEvent?.(event)
    },
  }

  return {
    settings,
    state: () => state,
    ticks: () => ticks,
    outcome: () => rules.outcome(state),
    grade: () => Math.round(100 * Math.min(1, Math.max(0, shareDone()))),
    act(action) {
      const checked = safeParse(rules.action, action)
      if (!checked.success || rules.outcome(state)) return false
      actions.push([ticks, checked.output])
      state = rules.act(state, checked.output, turn)
      return true
    },
    tick() {
      if (rules.outcome(state)) return
      ticks += 1
      state = rules.tick(state, turn)
    },
    notePause() {
      if (!rules.outcome(state) && pauses[pauses.length - 1] !== ticks) pauses.push(ticks)
      timed = undefined
    },
    answers: answersSoFar,
    recording: () => ({
      format: RECORDING_FORMAT,
      game,
      mode,
      rulesVersion: rules.version,
      seed,
      settings,
      ...(memory && { memory }),
      ticks,
      pauses: [...pauses],
      actions: [...actions],
    }),
  }
}

/** From now on, each question that the match waits for comes in as an action. */
export function withQuestions<Settings, State, Action, Event extends GameEvent>(
  { questions }: Rules<Settings, State, Action, Event>,
  match: Match<State, Action>,
): Match<State, Action> {
  if (!questions) return match
  const { seed, memory } = match.recording()
  const { next } = questions.open(
    { seed, memory, settings: match.settings as Settings },
    match.answers,
  )

  function ask(): void {
    const action = next(match.state())
    if (action !== undefined) match.act(action)
  }

  ask()
  return {
    ...match,
    act(action) {
      const isTaken = match.act(action)
      ask()
      return isTaken
    },
    tick() {
      match.tick()
      ask()
    },
  }
}

/** A live match. Where the rules have `questions`, load those first, or it waits for them. */
export const createMatch = <Settings, State, Action, Event extends GameEvent>(
  rules: Rules<Settings, State, Action, Event>,
  setup: Setup,
  onEvent?: (event: Event) => void,
): Match<State, Action> => withQuestions(rules, bareMatch(rules, setup, onEvent))
