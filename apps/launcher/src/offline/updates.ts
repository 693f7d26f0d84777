import { useEffect, useState } from 'react'

/** Absent in development, in the single file, on plain http, and where storage is blocked. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.MODE === 'production' ? navigator.serviceWorker : undefined
  } catch {
    return undefined
  }
}

const workers = serviceWorkers()
let controlled = Boolean(workers?.controller)
/** A newer version has taken over, at this tab's request or another's. */
let outdated = false

workers?.addEventListener('controllerchange', () => {
  outdated ||= controlled
  controlled = true
})

async function keepOffline(container: ServiceWorkerContainer, signal: AbortSignal): Promise<void> {
  const reloadIfOutdated = (): void => {
    if (outdated) location.reload()
  }
  reloadIfOutdated()
  container.addEventListener('controllerchange', reloadIfOutdated, { signal })

  const registration = await container.register('sw.js')
  function takeOver(): void {
    if (!signal.aborted) registration.waiting?.postMessage({ type: 'SKIP_WAITING' })
    registration.installing?.addEventListener('statechange', takeOver, { signal })
  }
  takeOver()
  registration.addEventListener('updatefound', takeOver, { signal })
  await registration.update()
}

/**
 * For the menu alone, where no match is running and no game is waiting for its own download.
 * Stores the whole arcade, and moves to a newer version. Returns whether it now plays offline.
 */
export function useOfflineCopy(): boolean {
  const [ready, setReady] = useState(Boolean(workers?.controller))
  useEffect(() => {
    if (!workers) return
    const visit = new AbortController()
    // It fails offline or with no room, and the arcade goes on as it is.
    keepOffline(workers, visit.signal).catch(() => {})
    workers.addEventListener('controllerchange', () => setReady(true), { signal: visit.signal })
    return () => visit.abort()
  }, [])
  return ready
}
