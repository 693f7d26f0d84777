import './styles/theme.css'
import './styles/dialog.css'
import './styles/cabinet.css'
import './styles/toolbar.css'
import './styles/settings.css'
import './styles/help.css'
import './styles/sheet.css'
import './styles/players.css'
import './styles/contrast.css'
import { Refusal } from '@fliperama/game-loop'
import { type ReactNode, StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { hasHighContrast, MORE_CONTRAST, useDevice } from './device.ts'
import { deviceHost } from './device-host.ts'
import type { Game } from './game.ts'
import { wakeAudioOnGestures } from './sound/context.ts'
import { wakeSpeechOnGestures } from './sound/reader.ts'
import { Cabinet } from './ui/cabinet.tsx'

function followContrast(): void {
  const show = (): boolean =>
    document.documentElement.classList.toggle('contrast', hasHighContrast(useDevice.getState()))
  show()
  useDevice.subscribe(show)
  // Whoever follows the device's choice must also hear of a change in the system's.
  matchMedia(MORE_CONTRAST).addEventListener('change', () => useDevice.setState({}))
}

/** Takes over the page's `#root`. */
export function startPage(page: ReactNode): void {
  const root = document.getElementById('root')
  if (!root) throw new Error('The page has no #root element')
  wakeAudioOnGestures()
  wakeSpeechOnGestures()
  followContrast()
  createRoot(root, {
    // A refusal is already explained on screen; anything else is a bug.
    onCaughtError: (error) => error instanceof Refusal || console.error(error),
  }).render(<StrictMode>{page}</StrictMode>)
}

function Standalone({ game }: { game: Game }): ReactNode {
  const [query, setQuery] = useState(location.search.slice(1))
  function onQuery(next: string): void {
    history.replaceState(null, '', next ? `?${next}` : location.pathname)
    setQuery(next)
  }
  return <Cabinet game={game} query={query} hostFor={deviceHost} onQuery={onQuery} />
}

/** One game with no menu around it. Its settings come from the page's own query. */
export function startStandalone(game: Game): void {
  startPage(<Standalone game={game} />)
}
