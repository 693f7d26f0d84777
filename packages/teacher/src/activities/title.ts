import { skillsOf } from '@fliperama/curriculum'
import type { Teaching } from '@fliperama/game-loop'
import { text as shelf } from '../shelf/text.ts'
import { type Plan, queryOf, readPlan } from './plan.ts'
import { text } from './text.ts'
import { choiceOf, isFromShelf } from './training.ts'

export const gameAndMode = ({ game, mode }: Plan): string =>
  game.modes.length > 1 ? `${game.title} · ${mode.title}` : game.title

/** Nothing, unless it was taken from the shelf. */
export function shelfTitle(plan: Plan): string | undefined {
  const choice = choiceOf(plan)
  if (!choice || !isFromShelf(choice)) return undefined
  if (choice.skills) return text.skillsTitle(skillsOf(choice).map(({ title }) => title))
  return choice.placement ? shelf.placement(choice.year) : shelf.wholeYear(choice.year)
}

/** A ready activity is still itself with a seed or a place. */
function readyTitle(plan: Plan, teaching?: Teaching): string | undefined {
  const settingsOf = (other?: Plan): string | undefined =>
    other && queryOf({ ...other, seed: undefined, place: undefined, anyGame: false })
  return teaching?.activities.find(
    ({ query }) =>
      (new URLSearchParams(query).get('mode') ?? plan.game.modes[0].id) === plan.mode.id &&
      settingsOf(readPlan(plan, query).plan) === settingsOf(plan),
  )?.title
}

export const titleOf = (plan: Plan, teaching?: Teaching): string =>
  readyTitle(plan, teaching) ?? shelfTitle(plan) ?? (plan.anyGame ? text.tables : gameAndMode(plan))
