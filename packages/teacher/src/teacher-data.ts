import {
  type Change,
  EXAMPLE_ID,
  reachOf,
  type SchoolClass,
  type SetSummary,
  type TeacherSettings,
} from '@fliperama/classroom'
import { createContext, use } from 'react'
import type { Account, Session } from './account/session.ts'

/** What every teacher's screen can reach. */
export interface TeacherData extends Session {
  settings: TeacherSettings
  classes: SchoolClass[]
  /** With the erased ones. `useSets` loads their questions. */
  sets: SetSummary[]
  /** These two resolve once the screens have the new data. */
  change(...changes: Change[]): Promise<void>
  changeSettings(part: Extract<Change, { type: 'setDesk' }>['desk']): Promise<void>
  /** The whole arcade as one HTML file. */
  singleFile(): Promise<Blob>
}

export const TeacherDataContext = createContext<TeacherData | undefined>(undefined)

export function useTeacherData(): TeacherData {
  const data = use(TeacherDataContext)
  if (!data) throw new Error('Only the teacher’s screens have the teacher’s data')
  return data
}

/** For a screen that opens only with an account. */
export function useAccount(): Account {
  const { account } = useTeacherData()
  if (!account) throw new Error('This screen needs an account')
  return account
}

/** All but the example. */
export const useRealClasses = (): SchoolClass[] =>
  useTeacherData().classes.filter(({ id }) => id !== EXAMPLE_ID)

/** All but the erased. */
export const useListedSets = (): SetSummary[] =>
  useTeacherData().sets.filter(({ erased }) => !erased)

/** Whether she has anything to lose. */
export const useHasWork = (): boolean => useRealClasses().length + useListedSets().length > 0

/** Where other devices may reach this page, the likeliest first. */
export function useServerAddresses(): [string, ...string[]] {
  const here = location.href.replace(/[?#].*/, '')
  const [first = here, ...others] = useTeacherData().account?.addresses ?? []
  return reachOf(here) === 'here' ? [first, ...others] : [here]
}

/** What pupils' links start with: the public address, or else this page's. */
export function useLinkAddress(): string {
  const [address] = useServerAddresses()
  return useTeacherData().settings.address ?? address
}
