import type { Recording } from '@fliperama/game-loop'
import { create } from 'zustand'

const meta = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="fliperama-${name}"]`)?.content

/** The class server marks the page that it serves. */
export const hasServer = meta('server') !== undefined

/** In a SCORM package, the only activity that the page plays. */
export const scormHref = meta('scorm')

/** A copy of the single file may be made to open on one activity. */
export const startHref = meta('start')

/** Either of those may hold the teacher's own questions. */
export const setsInPage = (): string | undefined => meta('sets')

/** What lasts from one screen to the next, until the page closes. */
export const usePage = create<{
  /** The activity that a pupil may have left by the menu button. */
  activityHref?: string
  /** The last one opened. */
  recording?: Recording
}>(() => ({ activityHref: startHref }))
