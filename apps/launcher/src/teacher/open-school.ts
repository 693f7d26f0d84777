import { games } from '@fliperama/catalog'
import { createGradebook } from '@fliperama/classroom'
import { useEffect, useState } from 'react'
import { openDatabase } from '../database.ts'
import { messageOf } from './parts/work.tsx'
import { collectLinked } from './receive/this-computer.ts'
import type { School } from './school.ts'

/** Opens this browser's gradebook, and reads it again whenever another tab may have written. */
export function useOpenSchool(): { school?: School; problem?: string } {
  const [state, setState] = useState<{ school?: School; problem?: string }>({})

  useEffect(() => {
    const visit = new AbortController()
    const { signal } = visit

    async function open(): Promise<void> {
      const loading = games.map(async (game) => [game.id, await game.loadTeaching?.()] as const)
      const [{ transact, saving }, loaded] = await Promise.all([
        openDatabase(),
        Promise.all(loading),
      ])
      const [gradebook, teachings] = [createGradebook(transact), new Map(loaded)]

      async function refresh(): Promise<void> {
        const stored = await gradebook.read()
        if (!signal.aborted)
          setState({ school: { gradebook, saving, teachings, change, refresh, ...stored } })
      }
      const change: School['change'] = (...changes) => gradebook.change(...changes).finally(refresh)

      // A full disk must not keep the teacher from the backup button.
      await collectLinked(gradebook).catch(console.error)
      await refresh()
      window.addEventListener('focus', () => refresh().catch(console.error), { signal })
    }

    open().catch((error) => signal.aborted || setState({ problem: messageOf(error) }))
    return () => visit.abort()
  }, [])

  return state
}
