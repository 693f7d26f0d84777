import type { ReactNode } from 'react'
import type { Game } from '../game.ts'
import type { LoadedGame } from '../load-game.ts'

export interface PanelProps extends LoadedGame {
  game: Game
  /** The visit is to watch a saved recording. */
  fromFile: boolean
  query: string
  onQuery(query: string): void
}

/** What Enter does as soon as a panel opens. */
export function MainButton({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="button big" data-focus onClick={onClick}>
      {label}
    </button>
  )
}
