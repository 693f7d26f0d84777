import { type ReactNode, useEffect, useRef } from 'react'
import type { Game, View } from '../game.ts'
import { useSession } from '../hooks.ts'
import type { LoadedGame } from '../load-game.ts'
import type { Snapshot } from '../session.ts'
import { Loading } from './loading.tsx'
import { EndPanel, PausePanel, StartPanel } from './panels.tsx'

type Cover = 'loading' | 'start' | 'end' | 'pause'

function coverFor({ status, pauses }: Snapshot<unknown>, view: View): Cover | undefined {
  if (pauses.includes('graphics')) return 'loading'
  if (status === 'ready') return 'start'
  if (status === 'over') return 'end'
  return pauses.includes('player') && !view.playsWhilePaused ? 'pause' : undefined
}

/** The game's own screen, and whichever panel is over it. */
export function Playing({ game, session, view }: LoadedGame & { game: Game }): ReactNode {
  const cover = useSession(session, (snapshot) => coverFor(snapshot, view))
  const status = useSession(session, (snapshot) => snapshot.status)
  const failure = useSession(session, (snapshot) => snapshot.failure)
  const screen = useRef<HTMLDivElement>(null)

  useEffect(() => {
    if (!cover) screen.current?.focus({ preventScroll: true })
  }, [cover])

  if (failure) throw failure.error
  const panel = { title: game.title, session, view }
  return (
    <>
      <div
        ref={screen}
        className="screen"
        role="application"
        aria-label={game.title}
        tabIndex={-1}
        inert={cover !== undefined}
        data-status={status}
        data-cover={cover}
      >
        <view.Screen session={session} />
      </div>
      {cover === 'loading' && <Loading game={game} />}
      {cover === 'start' && <StartPanel {...panel} />}
      {cover === 'pause' && <PausePanel {...panel} />}
      {cover === 'end' && <EndPanel {...panel} />}
    </>
  )
}
