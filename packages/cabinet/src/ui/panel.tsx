import type { ReactNode } from 'react'
import type { Game, View } from '../game.ts'
import type { Quality } from '../graphics/quality.ts'
import { withSettings } from '../link.ts'
import type { LoadedGame } from '../load-game.ts'

export interface PanelProps extends LoadedGame {
  game: Game
  view: View
  /** The visit is to watch a saved recording. */
  fromFile: boolean
  query: string
  menuHref?: string
  onQuery(query: string): void
  quality: Quality
  onQuality(quality: Quality): void
  /** Another panel is over this one. */
  covered?: boolean
  /** Opens "Quem vai jogar?". */
  onChangePlayer(): void
}

/** From a file, playing means going to the game's own address, with the recording's settings. */
export function goToGame({ session, rules, query, onQuery }: PanelProps): void {
  onQuery(withSettings(query, rules, session.recording().settings))
}

export function playAgain(panel: PanelProps): void {
  if (panel.fromFile) goToGame(panel)
  else panel.session.restart()
}

/** What Enter does as soon as a panel opens. */
export function MainButton({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="button big" data-focus onClick={onClick}>
      {label}
    </button>
  )
}
