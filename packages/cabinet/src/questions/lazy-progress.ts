import { lazyScreen } from '@fliperama/ui'

const load = async () => (await import('./progress.tsx')).Progress

/** No first question needs it, so it is a download apart. A reload would lose an ending. */
export const Progress = lazyScreen(load, { mayReload: false })

/** The network may be gone by the time that the ending shows it. */
export const fetchProgress = Progress.fetch
