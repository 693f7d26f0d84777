import { loadSkills, type Question, questionOf } from '@fliperama/curriculum'
import { type Ask, createMatch, type Match, type Memory } from '@fliperama/game-loop'
import { driveWith } from './rules/training/pupil.bot.ts'
import type { State } from './rules/training/state.ts'
import type { Action } from './rules/training.ts'
import { training } from './training.ts'

export interface Habits {
  thinkingTicks?: number
  /** By the question's number, from 0. */
  misses?(index: number, ask: Ask): boolean
  dodges?: boolean
}

await loadSkills(['multiplication', 'missing-factor', 'division'])

/** For other skills than the tables, load them first. */
export const startMatch = (
  settings: object = {},
  seed = 1,
  memory?: Memory,
): Match<State, Action> =>
  createMatch(training, { game: 'volta-matematica', mode: 'treino', seed, settings, memory })

function givenFor(ask: Ask, right: boolean): string {
  const { answer, mistakes } = questionOf(ask) as Question
  if (right) return answer
  if (ask.how !== 'panel') return ask.options[((ask.right[0] ?? 0) + 1) % ask.options.length] ?? ''
  return /^\d+$/.test(answer) ? String(Number(answer) + 1) : (mistakes[0]?.value ?? '')
}

/** Plays as a pupil with these habits, until the race ends or `stop` says so. */
export function play(
  match: Match<State, Action>,
  { thinkingTicks = 180, misses, dodges }: Habits = {},
  stop?: (state: State) => boolean,
): Match<State, Action> {
  function reply(ask: Ask) {
    const right = !misses?.(match.state().answered, ask)
    return { given: givenFor(ask, right), right, ticks: thinkingTicks }
  }
  driveWith(match, reply, { dodges, stop })
  return match
}
