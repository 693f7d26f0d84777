import type { Change, Desk, Gradebook, SchoolClass } from '@fliperama/classroom'
import type { Teaching } from '@fliperama/game-loop'
import { createContext, use } from 'react'

/** What every teacher's screen can reach. It is a new object whenever the data may have changed. */
export interface School {
  gradebook: Gradebook
  /** False when it will all be forgotten with the page. */
  saving: boolean
  /** By game id. */
  teachings: Map<string, Teaching | undefined>
  desk: Desk
  classes: SchoolClass[]
  /** These resolve once the screens have the new data. */
  change(...changes: Change[]): Promise<void>
  refresh(): Promise<void>
}

export const SchoolContext = createContext<School | undefined>(undefined)

export function useSchool(): School {
  const school = use(SchoolContext)
  if (!school) throw new Error('Only the teacher’s screens have a school')
  return school
}

/** What pupils' links start with: the public address, or else this page's. */
export const useLinkAddress = (): string =>
  useSchool().desk.address ?? location.href.replace(/[?#].*/, '')
