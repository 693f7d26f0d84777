import { Refusal } from '@fliperama/game-loop'
import { Button, Notice } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { BadSetting } from '../link.ts'
import { text } from '../text.ts'

export interface Exits {
  menuHref?: string
  /** Asks the page to change its link's query, such as when the player picks other settings. */
  onQuery(query: string): void
}

export function ErrorScreen({ error, menuHref, onQuery }: Exits & { error: unknown }): ReactNode {
  const known = error instanceof Refusal
  const badLink = error instanceof BadSetting
  // Retrying reloads the whole page, because browsers remember an import that failed.
  const recover = (): void => (badLink ? onQuery(error.defaultsQuery) : location.reload())
  return (
    <Notice
      title={badLink ? text.badLink : text.trouble}
      message={known ? error.message : text.crashed}
      menuHref={menuHref}
    >
      {(badLink || !known || error.code === 'not-loaded') && (
        <Button look="main" label={badLink ? text.playDefaults : text.retry} onClick={recover} />
      )}
    </Notice>
  )
}
