import { MAX_SEED, Refusal, type Rules } from '@fliperama/game-loop'
import * as v from 'valibot'
import type { Game, Mode } from './game.ts'
import { text } from './text.ts'

/** What an address asks for. */
export interface Link {
  game: Game
  mode: Mode
  /** Absent when every match should get a new one. */
  seed?: number
  settings: unknown
}

/** The player can get past this one by dropping the link's settings. */
export class BadSetting extends Refusal {}

export function readMode(game: Game, query: URLSearchParams): Mode {
  const id = query.get('mode')
  const mode = id === null ? game.modes[0] : game.modes.find((other) => other.id === id)
  if (mode) return mode
  throw new BadSetting(text.badSetting('mode', text.oneOf(game.modes.map((other) => other.id))))
}

export function readSeed(query: URLSearchParams): number | undefined {
  const seed = query.get('seed')
  if (seed === null) return undefined
  if (/^\d+$/.test(seed) && Number(seed) <= MAX_SEED) return Number(seed)
  throw new BadSetting(text.badSetting('seed', text.wholeUpTo(MAX_SEED)))
}

/** A setting's schema gives its own pt-BR message, which says what it accepts. */
export function readSettings(rules: Rules, query: URLSearchParams): unknown {
  const parsed = v.safeParse(rules.settings, Object.fromEntries(query))
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  throw new BadSetting(text.badSetting(String(issue.path?.[0].key), issue.message))
}
