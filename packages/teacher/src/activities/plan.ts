import {
  loadForm,
  readMode,
  readSeed,
  readSettings,
  readView,
  type View,
  variantOf,
} from '@fliperama/cabinet'
import { type Choice, type QuestionSet, summaryOf } from '@fliperama/curriculum'
import type { Form, Game, Mode, Rules, TeachingSheet } from '@fliperama/game-loop'
import { gameChoiceHref, playHref } from '@fliperama/hosts'
import { useQuery } from '@tanstack/react-query'
import { LOADED_ONCE } from '../queries.ts'
import { useSetsIn } from '../sets/use-sets.ts'
import { useTeacherData } from '../teacher-data.ts'
import { joined, partOf, SHARED } from './query.ts'
import { sheetOf } from './sheet.ts'

export const PLACES = ['lab', 'home'] as const
export const ANY_GAME = 'game=any'

interface ModeParts {
  mode: Mode
  rules: Rules
  sheet?: TeachingSheet
}

interface LoadedMode extends ModeParts {
  game: Game
  form?: Form
  /** All of the game's, so that a change of mode can tell at once which settings go with it. */
  modes: ModeParts[]
  /** The teacher's own questions, among its skills. */
  sets?: QuestionSet[]
}

/** All that a teacher chooses about an activity. */
export interface Plan extends LoadedMode {
  view?: string
  settings: Record<string, unknown>
  seed?: number
  /** Absent for a link that only plays. */
  place?: (typeof PLACES)[number]
  /** In a Treino, each pupil chooses her game. `game` is then for the ways that need just one. */
  anyGame?: boolean
}

/** A query with a bad setting gives the error that names it. */
export function readPlan(loaded: LoadedMode, query: string): { plan?: Plan; error?: Error } {
  const parameters = new URLSearchParams(query)
  try {
    const view = readView(loaded.game, parameters)
    const settings = readSettings(loaded.rules, parameters) as Plan['settings']
    const place = PLACES.find((other) => other === parameters.get('place'))
    const anyGame = loaded.mode.takesSkills && parameters.get('game') === 'any'
    return { plan: { ...loaded, view, settings, seed: readSeed(parameters), place, anyGame } }
  } catch (error) {
    return { error: error as Error }
  }
}

/** Gives nothing while the query's sets, and the rules and the form of its mode, load. */
export function usePlan(game: Game<View>, query: string): { plan?: Plan; error?: Error | null } {
  const { teachings } = useTeacherData()
  const modeId = new URLSearchParams(query).get('mode')
  const { sets, error: setsError } = useSetsIn(query)
  const { data, error } = useQuery({
    ...LOADED_ONCE,
    queryKey: ['mode', game.id, modeId ?? game.modes[0].id],
    async queryFn(): Promise<LoadedMode> {
      const mode = readMode(game, modeId)
      const partsOf = async (one: Mode): Promise<ModeParts> => ({
        mode: one,
        rules: await one.loadRules(),
        sheet: sheetOf(one, teachings.get(game.id)),
      })
      const modes = await Promise.all(game.modes.map(partsOf))
      const { rules, sheet } = await partsOf(mode)
      // For a mode with no settings, `loadForm` would download the view only to find no form in it.
      const hasSettings =
        Object.keys(readSettings(rules, new URLSearchParams()) as object).length > 0
      const form = hasSettings ? await loadForm(mode, game.views?.[0]?.id) : undefined
      return { game, mode, rules, form, sheet, modes }
    },
  })
  return data && sets ? readPlan({ ...data, sets }, query) : { error: error ?? setsError }
}

/** The shortest query for it. */
export const queryOf = ({
  game,
  mode,
  rules,
  view,
  settings,
  seed,
  place,
  anyGame,
}: Plan): string =>
  joined(
    mode !== game.modes[0] && `mode=${mode.id}`,
    view !== game.views?.[0]?.id && `view=${view}`,
    variantOf(rules, settings),
    seed !== undefined && `seed=${seed}`,
    place && `place=${place}`,
    anyGame && ANY_GAME,
  )

/** Each game has its own usual length, so this always names the one that the teacher saw. */
function sharedQueryOf(plan: Plan): string {
  const others = SHARED.filter((name) => name !== 'questions')
  return joined(partOf(queryOf(plan), others), `questions=${plan.settings.questions}`)
}

/** The query of the same Treino in another game, without what only this game has. */
export const queryIn = (mode: Mode, plan: Plan): string =>
  joined(`mode=${mode.id}`, sharedQueryOf(plan), plan.anyGame && ANY_GAME)

/** What pupils open, without its sets. */
export const hrefOf = (plan: Plan): string =>
  plan.anyGame ? gameChoiceHref(sharedQueryOf(plan)) : playHref(plan.game.id, queryOf(plan))

/** Where pupils choose the game, only the part of its form that every game has. */
export function formOf({ form, anyGame }: Plan): Form | undefined {
  if (!form || !anyGame) return form
  const groups = form.groups
    .map((group) => ({ ...group, rows: group.rows.filter(({ name }) => SHARED.includes(name)) }))
    .filter(({ rows }) => rows.length > 0)
  return { presets: [], groups, summary: (settings) => summaryOf(settings as Choice) }
}
