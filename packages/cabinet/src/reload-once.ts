// After a deploy, a page that was already open asks for files that are gone. A reload mends that.
// The mark is kept in the history, which outlives a reload and works where storage is blocked.

/** Resolves to whether it is reloading. It does not when that was tried, or the site is down. */
export async function reloadOnce(signal: AbortSignal): Promise<boolean> {
  if (history.state?.reloaded) return false
  const answer = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined)
  if (!answer?.ok || signal.aborted) return false
  history.replaceState({ reloaded: true }, '')
  location.reload()
  return true
}

/** The files came, so the next deploy may have its reload too. */
export function forgetReload(): void {
  if (history.state?.reloaded) history.replaceState(null, '')
}
