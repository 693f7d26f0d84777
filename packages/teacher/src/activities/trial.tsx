import { Cabinet, type Host, type Link, setupFor, type View } from '@fliperama/cabinet'
import type { Game } from '@fliperama/game-loop'
import { replaceAddress, useAddressQuery } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { hrefs } from '../hrefs.ts'
import { WithOwnSets } from '../sets/with-own-sets.tsx'

export interface GamePageProps {
  game: Game<View>
}

/** The teacher's own matches are nobody's progress and nobody's best score. */
export const unsavedHost = (link: Link): Host => ({
  begin: async () => setupFor(link),
  report: async () => undefined,
})

/** What is adjusted in here comes back to the activity. */
export function Trial({ game }: GamePageProps): ReactNode {
  const query = useAddressQuery()
  return (
    <WithOwnSets query={query}>
      <Cabinet
        game={game}
        query={query}
        hostFor={unsavedHost}
        menuHref={hrefs.activity(game.id, query)}
        onQuery={(next) => replaceAddress(hrefs.trial(game.id, next))}
      />
    </WithOwnSets>
  )
}
