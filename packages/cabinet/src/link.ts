import {
  type Form,
  type Game,
  type Learning,
  MAX_SEED,
  type Mode,
  Refusal,
  type Rules,
} from '@fliperama/game-loop'
import * as v from 'valibot'
import { QUALITIES, type Quality } from './graphics/quality.ts'
import type { Host } from './host.ts'
import { text } from './text.ts'
import type { View } from './view.ts'

/** What an address asks for. */
export interface Link {
  game: Game
  mode: Mode
  /** Absent when every match should get a new one. */
  seed?: number
  settings: unknown
  /** The settings that are not defaults, as a query: empty for the plain game. */
  variant: string
  learning?: Learning
}

/** A link's activity is named by its shortest query, so equal links give equal records. */
export const activityIdOf = ({ mode, variant, seed }: Link): string =>
  [`mode=${mode.id}`, variant, seed !== undefined && `seed=${seed}`].filter(Boolean).join('&')

/** A new match of a link. */
export const setupFor = (link: Link): Awaited<ReturnType<Host['begin']>> => ({
  seed: link.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  settings: link.settings,
  activity: { id: activityIdOf(link) },
})

/** A game written for an earlier release keeps its form in its view. */
export const loadForm = async (mode: Mode<View>, view?: string): Promise<Form | undefined> =>
  mode.loadForm ? mode.loadForm() : (await mode.loadView(view)).form

/** A comma needs no escape, and a teacher can read `tables=6,7`. */
const queryOf = (parameters: URLSearchParams): string =>
  parameters.toString().replaceAll('%2C', ',')

/** How a match is shown. The rules never see these, and a change of them keeps the match. */
const PRESENTATION = ['view', 'quality', 'embed']

/** The player can recover from this error by dropping the link's settings. */
export class BadSetting extends Refusal {
  /** The link with nothing left but its mode and presentation, without the bad parameter. */
  readonly defaultsQuery: string

  constructor(name: string, accepted: string, query?: URLSearchParams) {
    super(text.badSetting(name, accepted), 'bad-setting')
    const kept = [...(query ?? [])].filter(
      ([key]) => key !== name && ['mode', ...PRESENTATION].includes(key),
    )
    this.defaultsQuery = new URLSearchParams(kept).toString()
  }
}

/** The modes that a pupil is offered. */
export const openModes = <Shown>({ modes }: Game<Shown>): Mode<Shown>[] =>
  modes.filter(({ lesson }) => !lesson)

export function readMode<Shown>(game: Game<Shown>, id: string | null): Mode<Shown> {
  const mode = id === null ? game.modes[0] : game.modes.find((other) => other.id === id)
  if (mode) return mode
  throw new BadSetting('mode', text.oneOf(openModes(game).map((other) => other.id)))
}

function readChoice(query: URLSearchParams, name: string, values: string[]): string | undefined {
  const value = query.get(name) ?? undefined
  if (value === undefined || values.includes(value)) return value
  throw new BadSetting(name, text.oneOf(values), query)
}

/** In a game with no views, `view` is one more unknown parameter. */
export function readView({ views }: Game, query: URLSearchParams): string | undefined {
  const ids = views?.map(({ id }) => id)
  return ids && (readChoice(query, 'view', ids) ?? ids[0])
}

export const linkedQuality = (query: URLSearchParams): Quality | undefined =>
  QUALITIES.find((quality) => quality === query.get('quality'))

export function checkPresentation(query: URLSearchParams): void {
  readChoice(query, 'quality', [...QUALITIES])
  readChoice(query, 'embed', ['true', 'false'])
}

export function readSeed(query: URLSearchParams): number | undefined {
  const seed = query.get('seed')
  if (seed === null) return undefined
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED) return Number(seed)
  throw new BadSetting('seed', text.wholeUpTo(MAX_SEED), query)
}

/** A setting's schema gives its own pt-BR message, which says what it accepts. */
export function readSettings(rules: Rules, query: URLSearchParams): unknown {
  const parsed = v.safeParse(rules.settings, Object.fromEntries(query))
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  throw new BadSetting(String(issue.path?.[0].key), issue.message, query)
}

/**
 * Only what differs from the defaults, in the schema's order, so equal settings give equal text.
 * Each is tried without itself, since a default may depend on the other settings.
 */
export function variantOf(rules: Rules, settings: unknown): string {
  const all = v.parse(rules.settings, settings) as Record<string, string>
  const changed = Object.entries(all).filter(([name, value]) => {
    const { success, output } = v.safeParse(rules.settings, { ...all, [name]: undefined })
    return !success || (output as typeof all)[name] !== value
  })
  return queryOf(new URLSearchParams(changed))
}

/** The parameters that are not settings of these rules, such as the seed. */
function withoutSettings(query: string, rules: Rules): URLSearchParams {
  const kept = new URLSearchParams(query)
  for (const name of Object.keys(v.parse(rules.settings, {}) as object)) kept.delete(name)
  return kept
}

export function withSettings(query: string, rules: Rules, settings: unknown): string {
  return [queryOf(withoutSettings(query, rules)), variantOf(rules, settings)]
    .filter(Boolean)
    .join('&')
}

/** No `id` means the default, which a link leaves out. */
function withChoice(kept: URLSearchParams, name: string, id?: string): string {
  if (id) kept.set(name, id)
  else kept.delete(name)
  return queryOf(kept)
}

/** `rules` are those of the mode being left. */
export const withMode = (query: string, rules: Rules, mode?: string): string =>
  withChoice(withoutSettings(query, rules), 'mode', mode)

export const withView = (query: string, view?: string): string =>
  withChoice(new URLSearchParams(query), 'view', view)

/** A link may be passed on to a whole class, so it keeps only the choice that suits every machine. */
export const withQuality = (query: string, quality: Quality): string =>
  withChoice(new URLSearchParams(query), 'quality', quality === '2d' ? quality : undefined)

/** The part of a query that decides the match. */
export const withoutPresentation = (query: string): string =>
  PRESENTATION.reduce((rest, name) => withChoice(new URLSearchParams(rest), name), query)
