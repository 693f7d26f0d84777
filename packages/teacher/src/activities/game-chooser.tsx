import type { ReactNode } from 'react'
import { Segments } from '../parts/index.ts'
import { text } from './text.ts'
import { TRAININGS, type Training } from './training.ts'

interface Props {
  label?: string
  /** With none, each pupil chooses. */
  gameId?: string
  onChoose(training: Training): void
  /** Where pupils may choose. */
  onAny?(): void
}

export function GameChooser({ label = text.game, gameId, onChoose, onAny }: Props): ReactNode {
  const any = onAny ? [{ label: text.anyGame, chosen: !gameId, choose: onAny }] : []
  const games = TRAININGS.map((training) => ({
    label: training.game.title,
    chosen: training.game.id === gameId,
    choose: () => training.game.id === gameId || onChoose(training),
  }))
  return <Segments label={label} choices={[...any, ...games]} />
}
