import { focusWithin } from '@fliperama/ui'
import { type ReactNode, useEffect, useLayoutEffect, useReducer, useRef, useState } from 'react'
import { useSession } from '../hooks.ts'
import { isRunning, type Snapshot } from '../view.ts'
import { EndPanel } from './end-panel.tsx'
import { HelpPanel, PreferencesPanel } from './lazy.ts'
import { Loading } from './loading.tsx'
import { type PanelProps, playAgain } from './panel.tsx'
import { PausePanel } from './pause-panel.tsx'
import css from './screen.module.css'
import { StartPanel } from './start-panel.tsx'

type Cover = 'preferences' | 'loading' | 'help' | 'between' | 'start' | 'end' | 'pause'

function coverFor(
  { status, pauses, view }: Snapshot<unknown>,
  inLesson: boolean,
): Cover | undefined {
  // First, since a change of quality rebuilds the scene under it.
  if (pauses.includes('preferences')) return 'preferences'
  if (pauses.includes('graphics')) return 'loading'
  if (pauses.includes('help')) return 'help'
  if (inLesson && !isRunning({ status })) return 'between'
  if (status === 'ready') return 'start'
  if (status === 'over') return view.placesEndPanel ? undefined : 'end'
  return pauses.includes('player') && !view.playsWhilePaused ? 'pause' : undefined
}

/** The game's own screen, and whichever panel is over it. */
export function Playing(props: Omit<PanelProps, 'view' | 'onChangePlayer' | 'onSend'>): ReactNode {
  const { game, session, between, send, choosePlayer } = props
  const name = useSession(session, ({ player }) => player?.name)
  const view = useSession(session, (snapshot) => snapshot.view)
  const [opened, setOpened] = useState<'player' | 'send'>()
  const close = (): void => setOpened(undefined)
  const unconfirmed = useSession(
    session,
    ({ player, watched }) => !watched && !!player?.unconfirmed,
  )
  const choosingPlayer = choosePlayer !== undefined && (opened === 'player' || unconfirmed)
  const result = useSession(session, (snapshot) => snapshot.result)
  const panel = {
    ...props,
    view,
    onChangePlayer: () => setOpened('player'),
    onSend: () => setOpened('send'),
  }
  const cover = useSession(session, (snapshot) => coverFor(snapshot, between !== undefined))
  const status = useSession(session, (snapshot) => snapshot.status)
  const paused = useSession(session, ({ pauses }) => pauses.length > 0)
  const failure = useSession(session, (snapshot) => snapshot.failure)
  const screen = useRef<HTMLDivElement>(null)

  // A scene pauses the match as it mounts. Read that before painting, or the start panel would blink.
  const [, readAgain] = useReducer((reads: number) => reads + 1, 0)
  useLayoutEffect(readAgain, [])

  const over = status === 'over'
  // The screen under an end panel may still start another match.
  if (opened && isRunning({ status })) close()
  const onPanel = cover === 'start' || cover === 'end'
  const sendOpen = opened === 'send' && (!cover || onPanel)
  const covered = !onPanel || choosingPlayer || sendOpen
  const idle = !isRunning({ status }) && cover !== 'loading'

  useEffect(() => {
    if (!cover && !paused && !over) focusWithin(screen.current)
  }, [cover, paused, over])

  function changePlayer(): void {
    session.prepare()
    close()
  }

  if (failure) throw failure.error
  return (
    <>
      {/* Orca keeps the digits and arrows for itself unless the focus is on an application inside another. */}
      <div role="application">
        <div
          ref={screen}
          className={css.screen}
          role="application"
          aria-label={game.title}
          tabIndex={-1}
          inert={cover !== undefined || sendOpen}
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
      {cover === 'help' && <HelpPanel {...panel} onClose={() => session.resume('help')} />}
      {cover === 'preferences' && (
        <PreferencesPanel {...props} onClose={() => session.resume('preferences')} />
      )}
      {idle && between?.({ session, covered: cover !== 'between' })}
      {/* A new pupil starts at the main button. */}
      {idle && !between && !over && <StartPanel key={name} {...panel} covered={covered} />}
      {cover === 'pause' && <PausePanel {...panel} />}
      {idle && !between && over && !view.placesEndPanel && (
        <EndPanel {...panel} covered={covered} />
      )}
      {sendOpen && send?.({ result, onClose: close })}
      {choosingPlayer &&
        onPanel &&
        choosePlayer({ unconfirmed, onChange: changePlayer, onClose: close })}
    </>
  )
}
