import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useSession } from '../hooks.ts'
import type { Snapshot } from '../session.ts'
import { text } from '../text.ts'
import { Dialog } from './dialog.tsx'
import { EndPanel } from './end-panel.tsx'
import { HelpPanel } from './help-panel.tsx'
import { Loading } from './loading.tsx'
import { MainButton, type PanelProps, playAgain } from './panel.tsx'
import { PlayerPanel } from './player-panel.tsx'
import { StartPanel } from './start-panel.tsx'

type Cover = 'loading' | 'help' | 'start' | 'end' | 'pause'

function coverFor({ status, pauses, view }: Snapshot<unknown>): Cover | undefined {
  if (pauses.includes('graphics')) return 'loading'
  if (pauses.includes('help')) return 'help'
  if (status === 'ready') return 'start'
  if (status === 'over') return view.placesEndPanel ? undefined : 'end'
  return pauses.includes('player') && !view.playsWhilePaused ? 'pause' : undefined
}

function PausePanel({ session }: PanelProps): ReactNode {
  return (
    <Dialog label={text.paused} className="pause-panel">
      <h2>{text.paused}</h2>
      <MainButton label={text.backToGame} onClick={() => session.resume('player')} />
    </Dialog>
  )
}

/** The game's own screen, and whichever panel is over it. */
export function Playing(props: Omit<PanelProps, 'view' | 'onChangePlayer'>): ReactNode {
  const { game, session } = props
  const view = useSession(session, (snapshot) => snapshot.view)
  const [choosingPlayer, setChoosingPlayer] = useState(() => {
    const { player, watched } = session.store.getState()
    return !watched && player?.unconfirmed === true
  })
  const panel = { ...props, view, onChangePlayer: () => setChoosingPlayer(true) }
  const cover = useSession(session, coverFor)
  const status = useSession(session, (snapshot) => snapshot.status)
  const paused = useSession(session, ({ pauses }) => pauses.length > 0)
  const failure = useSession(session, (snapshot) => snapshot.failure)
  const screen = useRef<HTMLDivElement>(null)

  const over = status === 'over'

  useEffect(() => {
    if (!cover && !paused && !over) screen.current?.focus({ preventScroll: true })
  }, [cover, paused, over])

  function changePlayer(): void {
    session.prepare()
    setChoosingPlayer(false)
  }

  if (failure) throw failure.error
  return (
    <>
      {/* Orca keeps the digits and arrows for itself unless the focus is on an application inside another. */}
      <div role="application">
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
          <view.Screen
            session={session}
            restart={() => playAgain(panel)}
            endPanel={over && !cover && <EndPanel {...panel} />}
          />
        </div>
      </div>
      {cover === 'loading' && <Loading game={game} />}
      {cover === 'help' && <HelpPanel {...panel} />}
      {/* Kept under the help, so that a form being filled in is not lost. */}
      {status === 'ready' && cover !== 'loading' && !choosingPlayer && (
        <div hidden={cover === 'help'}>
          <StartPanel {...panel} />
        </div>
      )}
      {cover === 'pause' && <PausePanel {...panel} />}
      {cover === 'end' && !choosingPlayer && <EndPanel {...panel} />}
      {choosingPlayer && (cover === 'start' || cover === 'end') && (
        <PlayerPanel onChange={changePlayer} onClose={() => setChoosingPlayer(false)} />
      )}
    </>
  )
}
