import {
  type Game,
  type Mode,
  readSeed,
  readSettings,
  readView,
  variantOf,
} from '@fliperama/cabinet'
import type { Rules } from '@fliperama/game-loop'

/** All that a teacher chooses about an activity. */
export interface Plan {
  mode: Mode
  view?: string
  settings: Record<string, unknown>
  seed?: number
  lab: boolean
}

export function readPlan(game: Game, mode: Mode, rules: Rules, query: string): Plan {
  const parameters = new URLSearchParams(query)
  return {
    mode,
    view: readView(game, parameters),
    settings: readSettings(rules, parameters) as Plan['settings'],
    seed: readSeed(parameters),
    lab: parameters.get('lab') === 'true',
  }
}

/** The shortest query for it. Without `rules`, the settings are left to their defaults. */
export const queryOf = (
  game: Game,
  { mode, view, settings, seed, lab }: Plan,
  rules?: Rules,
): string =>
  [
    mode !== game.modes[0] && `mode=${mode.id}`,
    view !== game.views?.[0]?.id && `view=${view}`,
    rules && variantOf(rules, settings),
    seed !== undefined && `seed=${seed}`,
    lab && 'lab=true',
  ]
    .filter(Boolean)
    .join('&')
