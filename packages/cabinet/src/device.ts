import { defineFormat } from '@fliperama/game-loop'
import * as v from 'valibot'
import { create } from 'zustand'
import { QUALITIES } from './graphics/quality.ts'
import { isSavedLocally, readLocal, writeLocal } from './storage.ts'

const KEY = 'fliperama'

const savedSchema = v.object({
  muted: v.boolean(),
  /** By `scoreKey`. */
  bestScores: v.record(v.string(), v.number()),
  /** These are absent until the player chooses. */
  contrast: v.optional(v.boolean()),
  readAloud: v.optional(v.boolean()),
  quality: v.optional(v.picklist(QUALITIES)),
  /** The school year chosen on the menu, and how often its button was pressed. */
  year: v.optional(v.picklist([1, 2, 3, 4, 5, 6])),
  trainings: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** The year that is open on the teacher's shelf of skills. */
  teachersYear: v.optional(v.picklist([1, 2, 3, 4, 5, 6])),
})
const format = defineFormat(savedSchema)
type Saved = v.InferOutput<typeof savedSchema>

/** What this browser remembers. `saving` is false when it will be forgotten with the page. */
type Device = Saved & {
  saving: boolean
  /** Silenced by a teacher, whatever the player chose. It is never stored. */
  mutedByTeacher?: boolean
}

const read = (): Saved => readLocal(KEY, format) ?? { muted: false, bestScores: {} }

export const useDevice = create<Device>(() => ({ ...read(), saving: isSavedLocally(KEY, format) }))

/** Starts from what is stored now, since another tab may have written since this one loaded. */
export function updateDevice(change: (saved: Saved) => Partial<Saved>): void {
  const saved = read()
  writeLocal(KEY, format, { ...saved, ...change(saved) })
  useDevice.setState({ ...read(), saving: isSavedLocally(KEY, format) })
}

export const isSilent = ({ muted, mutedByTeacher }: Device): boolean =>
  muted || mutedByTeacher === true

export const MORE_CONTRAST = '(prefers-contrast: more)'

/** The player's choice, or else the system's. */
export const hasHighContrast = ({ contrast }: Saved): boolean =>
  contrast ?? matchMedia(MORE_CONTRAST).matches

/** A score compares only with others made under the same settings. */
export const scoreKey = (game: { id: string }, mode: { id: string }, variant = ''): string =>
  `${game.id}/${mode.id}${variant && `?${variant}`}`

/** A mode's best score with its default settings, and its best with any. 0 is none. */
export function bestScoresOf(bestScores: Saved['bestScores'], modeKey: string): [number, number] {
  const ofMode = Object.entries(bestScores).filter(([key]) => key.split('?')[0] === modeKey)
  return [bestScores[modeKey] ?? 0, Math.max(0, ...ofMode.map(([, score]) => score))]
}
