import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react'
import { useLeftoverGuard } from '../input/leftover.ts'
import { withView } from '../link.ts'
import { type GameRequest, type LoadedGame, loadGame } from '../load-game.ts'
import { Loading } from './loading.tsx'
import { Playing } from './playing.tsx'
import { Toolbar, ViewButton } from './toolbar.tsx'
import { Boundary, type Exits, Trouble } from './trouble.tsx'

/** A held Enter would press the focused button again and again. */
function ignoreRepeatedEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault()
}

interface Props extends GameRequest, Exits {
  /** The link's parameters, such as `seed=42`. */
  query: string
}

/** Loads one game and runs it, following its link as that changes. */
export function Cabinet(props: Props): ReactNode {
  const { game, hostFor, recording, menuHref, onQuery } = props
  // A recording has no link of its own to keep its view in.
  const [recordingView, setRecordingView] = useState<string>()
  const query = recording ? withView(props.query, recordingView) : props.query
  const onView = recording ? setRecordingView : (id?: string) => onQuery(withView(query, id))
  const root = useRef<HTMLElement>(null)
  const [loaded, setLoaded] = useState<LoadedGame>()
  const [failure, setFailure] = useState<{ error: unknown; query: string }>()
  if (failure && failure.query !== query) setFailure(undefined)

  const currentQuery = useEffectEvent(() => query)
  const mode = new URLSearchParams(query).get('mode')

  // Of the query, only a new mode needs a new load.
  useEffect(() => {
    if (failure) return
    const visit = new AbortController()
    const { signal } = visit
    loadGame({ game, hostFor, recording }, mode, () => currentQuery(), signal).then(
      (ready) => signal.aborted || setLoaded(ready),
      (error) => signal.aborted || setFailure({ error, query: currentQuery() }),
    )
    return () => {
      visit.abort()
      setLoaded(undefined)
    }
  }, [game, mode, hostFor, recording, failure])

  useEffect(() => {
    try {
      loaded?.follow(query)
    } catch (error) {
      setFailure({ error, query })
    }
  }, [loaded, query])

  function content(): ReactNode {
    if (failure) return <Trouble error={failure.error} menuHref={menuHref} onQuery={onQuery} />
    if (!loaded) return <Loading game={game} />
    return (
      <Boundary onError={(error) => setFailure({ error, query })}>
        <Playing
          game={game}
          fromFile={recording !== undefined}
          query={query}
          onQuery={onQuery}
          {...loaded}
        />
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
      <Toolbar title={game.title} menuHref={menuHref} session={loaded?.session} cabinet={root}>
        {loaded && <ViewButton game={game} query={query} onView={onView} />}
      </Toolbar>
      <div className="playfield" {...useLeftoverGuard()}>
        {content()}
      </div>
    </main>
  )
}
