import { lazyScreen } from '@fliperama/ui'

// The ways to answer that only a teacher's own questions have are a download apart.

const load = () => import('./own-ways.tsx')

export const Ticking = lazyScreen(async () => (await load()).Ticking, { mayReload: false })
export const Spelling = lazyScreen(async () => (await load()).Spelling, { mayReload: false })

export function fetchOwnWays(): void {
  Ticking.fetch()
  Spelling.fetch()
}
