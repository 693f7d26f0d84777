import { games } from '@fliperama/catalog'
import type { Focus } from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { FIRST_GAME, hasTreino } from '../games.ts'
import { hrefs, useParameters } from '../hrefs.ts'
import { Row } from '../parts/index.ts'
import type { Scope } from './scope.tsx'
import { text } from './text.ts'

/** A skill plays in any game with a Treino, so the one that the teacher is looking at comes first. */
export const gameFor = (focus: Focus, { game }: Scope): string =>
  focus.game ?? ([game ?? [], games].flat().find(hasTreino) ?? FIRST_GAME).id

interface Props {
  scope: Scope
  focus: Focus
  /** For a screen reader. */
  about: string
  /** Whose sheets, and of what: a `group`, or a `pupil` and a `skill`. */
  sheets: Record<string, string | undefined>
  main?: boolean
}

/** The link and the sheet that practise something. */
export function Practise({ scope, focus, about, sheets, main }: Props): ReactNode {
  const kept = useParameters()
  return (
    <Row data-only="screen">
      <Button
        look={main ? 'main' : 'quiet'}
        icon="play"
        label={text.makeActivity}
        name={`${text.makeActivity}: ${about}`}
        href={hrefs.activity(gameFor(focus, scope), focus.query)}
      />
      <Button
        icon="print"
        label={text.sheets}
        name={`${text.sheets}: ${about}`}
        href={hrefs.worksheets(scope.schoolClass.id, { ...kept, ...sheets })}
      />
    </Row>
  )
}
