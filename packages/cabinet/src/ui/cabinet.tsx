import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { type GameRequest, type LoadedGame, loadGame } from '../load-game.ts'
import { Loading } from './loading.tsx'
import { Playing } from './playing.tsx'
import { Toolbar } from './toolbar.tsx'
import { Boundary, type Exits, Trouble } from './trouble.tsx'

/** A held Enter would press the focused button again and again. */
function ignoreRepeatedEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault()
}

/** Loads one game and runs it. Give it a new `key` to play another. */
export function Cabinet(props: GameRequest & Exits): ReactNode {
  const { game, query, hostFor, recording, menuHref, defaultsHref } = props
  const root = useRef<HTMLElement>(null)
  const [loaded, setLoaded] = useState<LoadedGame>()
  const [failure, setFailure] = useState<{ error: unknown }>()

  useEffect(() => {
    if (failure) return
    const visit = new AbortController()
    const { signal } = visit
    loadGame({ game, query, hostFor, recording }, signal).then(
      (ready) => signal.aborted || setLoaded(ready),
      (error) => signal.aborted || setFailure({ error }),
    )
    return () => {
      visit.abort()
      setLoaded(undefined)
    }
  }, [game, query, hostFor, recording, failure])

  function content(): ReactNode {
    if (failure) return <Trouble {...failure} menuHref={menuHref} defaultsHref={defaultsHref} />
    if (!loaded) return <Loading game={game} />
    return (
      <Boundary onError={(error) => setFailure({ error })}>
        <Playing game={game} {...loaded} />
      </Boundary>
    )
  }

  return (
    <main
      ref={root}
      className="cabinet"
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={ignoreRepeatedEnter}
    >
      <Toolbar title={game.title} menuHref={menuHref} session={loaded?.session} cabinet={root} />
      <div className="playfield">{content()}</div>
    </main>
  )
}
