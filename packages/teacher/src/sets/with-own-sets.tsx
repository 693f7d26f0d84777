import { Button, Notice } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { hrefs } from '../hrefs.ts'
import { messageOf } from '../parts/index.ts'
import { text as common } from '../text.ts'
import { text } from './text.ts'
import { useSetsIn } from './use-sets.ts'

/** Holds back a game until the sets that its query names have come from the gradebook. */
export function WithOwnSets(props: { query: string; children: ReactNode }): ReactNode {
  const { sets, error } = useSetsIn(props.query)
  if (!error) return sets && props.children
  return (
    <Notice title={common.trouble} message={messageOf(error)}>
      <Button look="main" label={text.title} href={hrefs.sets()} />
    </Notice>
  )
}
