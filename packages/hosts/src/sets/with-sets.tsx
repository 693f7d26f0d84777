import { lazyScreen } from '@fliperama/ui'
import type { ReactNode } from 'react'
import type { WithSetsProps } from './gate.tsx'
import { namesSets } from './named.ts'

const Gate = lazyScreen(async () => (await import('./gate.tsx')).Gate)

/** Shows its children once the library has the teacher's sets that a link or a recording names. */
export function WithSets(props: WithSetsProps): ReactNode {
  const { query, recording, children } = props
  const settings = recording?.settings ?? Object.fromEntries(new URLSearchParams(query))
  return namesSets(settings) ? <Gate {...props} skills={settings.skills} /> : children
}
