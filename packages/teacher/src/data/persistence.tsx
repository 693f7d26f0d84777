import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Caution } from '../parts/index.ts'
import { LOADED_ONCE } from '../queries.ts'
import { useHasWork, useTeacherData } from '../teacher-data.ts'
import { text } from './text.ts'

/** Every browser on an iPhone or iPad is Safari inside, and has its rule of seven days. */
const IS_SAFARI = /^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent)

function useHasWorkHere(): boolean {
  const { account, saving } = useTeacherData()
  return useHasWork() && saving && !account
}

/**
 * Asks the browser never to clear this site's data by itself, and gives its answer.
 * Firefox asks the teacher, so this waits for a class or a set to keep, and asks once for each page load.
 */
export function usePersistence(): boolean | undefined {
  const enabled = useHasWorkHere()
  const { data } = useQuery({
    ...LOADED_ONCE,
    gcTime: Number.POSITIVE_INFINITY,
    enabled,
    queryKey: ['persistence'],
    // Plain http has no `navigator.storage`, and Safari before 15.2 no `persist`.
    queryFn: async () => (await navigator.storage?.persist?.()) ?? false,
  })
  return enabled ? data : undefined
}

export const SafariWarning = (): ReactNode =>
  useHasWorkHere() && IS_SAFARI && <Caution data-only="screen">{text.safari}</Caution>
