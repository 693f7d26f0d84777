import type { ReactNode } from 'react'
import { Segments } from '../parts/index.ts'
import { type Plan, queryIn } from './plan.ts'
import { text } from './text.ts'
import { TRAININGS } from './training.ts'

interface Props {
  plan: Plan
  label?: string
  /** Whether "Cada aluno escolhe" is one of the choices. */
  offersAny?: boolean
  onChange(gameId: string, query: string): void
}

/** The same Treino in another game. */
export function GameChooser({ plan, label = text.game, offersAny, onChange }: Props): ReactNode {
  const isAny = Boolean(offersAny && plan.anyGame)
  const any = {
    label: text.anyGame,
    chosen: isAny,
    choose: () => onChange(plan.game.id, queryIn(plan.mode, { ...plan, anyGame: true })),
  }
  const choices = TRAININGS.map(({ game, mode }) => {
    const chosen = game === plan.game && !isAny
    const next = offersAny ? { ...plan, anyGame: false } : plan
    return {
      label: game.title,
      chosen,
      choose: () => chosen || onChange(game.id, queryIn(mode, next)),
    }
  })
  return <Segments label={label} choices={offersAny ? [any, ...choices] : choices} />
}
