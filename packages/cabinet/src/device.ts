import * as v from 'valibot'
import { create } from 'zustand'

const STORAGE_KEY = 'fliperama'
const VERSION = 1

const savedSchema = v.object({
  version: v.literal(VERSION),
  muted: v.boolean(),
  /** By `scoreKey`. */
  bestScores: v.record(v.string(), v.number()),
})
type Saved = v.InferOutput<typeof savedSchema>

/** What this browser remembers. `saving` is false when it will be forgotten with the page. */
type Device = Saved & { saving: boolean }

const BLANK: Saved = { version: VERSION, muted: false, bestScores: {} }

function parseJson(content: string | null): unknown {
  try {
    return JSON.parse(content ?? '')
  } catch {
    return undefined
  }
}

function load(): Device {
  try {
    const data = parseJson(localStorage.getItem(STORAGE_KEY))
    if (v.is(savedSchema, data)) return { ...data, saving: true }
    // What a newer release wrote must still be there when that release comes back.
    const newer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)
    return { ...BLANK, saving: !newer }
  } catch {
    return { ...BLANK, saving: false }
  }
}

function save(saved: Saved): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(saved))
    return true
  } catch {
    return false
  }
}

export const useDevice = create<Device>(load)

/** Starts from what is stored now, since another tab may have written since this one loaded. */
export function updateDevice(change: (saved: Saved) => Partial<Saved>): void {
  const { saving, ...saved } = useDevice.getState().saving ? load() : useDevice.getState()
  const next = { ...saved, ...change(saved) }
  useDevice.setState({ ...next, saving: saving && save(next) })
}

/** A score compares only with others made under the same settings. */
export const scoreKey = (game: { id: string }, mode: { id: string }, variant = ''): string =>
  `${game.id}/${mode.id}${variant && `?${variant}`}`
