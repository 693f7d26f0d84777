import {
  type Answer,
  type Ask,
  type AskingRules,
  type GameEvent,
  Refusal,
  type Rules,
  type Start,
} from '@fliperama/game-loop'
import * as v from 'valibot'
import { createCoach, prepare } from '../coach/coach.ts'
import { gradeOf } from '../coach/grade.ts'
import { mayAsk } from '../coach/scope.ts'
import { loadSkills, questionOf } from '../library.ts'
import { mark } from '../marking.ts'
import { learning } from '../memory/learning.ts'
import { isSetId, knownSets } from '../sets/known.ts'
import { type Choice, trainingSettings } from './settings.ts'
import { text } from './text.ts'

const isAsk = (action: unknown): action is Ask => (action as Ask | null)?.type === 'ask'

const asksIn = (actions: [number, unknown][]): Ask[] =>
  actions.map(([, action]) => action).filter(isAsk)

async function load(start: Start<Choice>, asks: Ask[]): Promise<void> {
  await Promise.all([prepare(start), loadSkills(asks.map(({ skill }) => skill))]).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal(text.notLoaded, 'not-loaded')
  })
  const unknown = asks.find((ask) => !questionOf(ask))
  if (unknown && isSetId(unknown.skill)) throw new Refusal(text.otherEdition, 'no-set')
  if (unknown) throw new Refusal(text.newerSkill(unknown.skill), 'newer')
}

async function check(choice: Choice, answers: readonly Answer[]): Promise<void> {
  const assigned = new Set(answers.filter((answer) => mayAsk(choice, answer)))
  await loadSkills([...assigned].map(({ skill }) => skill))
  for (const [index, answer] of answers.entries()) {
    const { skill, given, right } = answer
    const question = questionOf(answer)
    if (!question || !assigned.has(answer))
      throw new Refusal(text.notAssigned(skill), 'other-match')
    if (right !== (given !== undefined && mark(question, given) === 'right'))
      throw new Refusal(text.markedOtherwise(index + 1), 'damaged')
  }
}

/**
 * A game's Treino: its own way of asking, with the settings, the coach and the memory that all games share.
 * `fixed` are shared settings that the mode does not offer. One that never adapts keeps no memory.
 */
export function withSkills<Own, State, Action, Event extends GameEvent>(
  { fields, wants, ...game }: AskingRules<Own, State, Action, Event>,
  fixed: Partial<Choice> = {},
): Rules<Own & Choice, State, Action, Event> {
  const settings = trainingSettings<Own & Choice>(fields, fixed)
  const choiceOf = (given: unknown): Choice => ({ ...v.parse(settings, given), ...fixed })
  const inFull = (start: Start): Start<Choice> => ({ ...start, settings: choiceOf(start.settings) })
  return {
    grade: (_, answers, start) =>
      gradeOf({ ...start, settings: { ...start.settings, ...fixed } }, answers),
    ...game,
    settings,
    ...(fixed.adaptive !== false && { learning }),
    sharedSeed: ({ adaptive }) => (adaptive === false ? 0 : undefined),
    questions: {
      load: (start) => load(inFull(start), asksIn(start.actions ?? [])),
      enclose(actions) {
        const asks = asksIn(actions)
        const sets = [...knownSets.values()].flatMap(({ enclose }) => enclose(asks) ?? [])
        return sets.length > 0 ? sets : undefined
      },
      check: (given, answers) => check(choiceOf(given), answers),
      open(start, answers) {
        const coach = createCoach(inFull(start))
        return { next: (state) => coach(wants(state), answers()) as Action | undefined }
      },
    },
  }
}
