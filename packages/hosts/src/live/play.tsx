import {
  type BetweenProps,
  Cabinet,
  type Link,
  type SessionControls,
  useDevice,
  type View,
} from '@fliperama/cabinet'
import type { LiveActivity } from '@fliperama/classroom'
import type { Game } from '@fliperama/game-loop'
import { Button, Dialog, Icon } from '@fliperama/ui'
import { type ReactNode, useCallback, useEffect, useState } from 'react'
import { useStore } from 'zustand'
import { Turn } from '../turn.tsx'
import { Connection } from './connection.tsx'
import css from './live.module.css'
import { liveHost } from './live-host.ts'
import { TEAMS, text } from './text.ts'
import { queueOf, type Visit } from './visit.ts'

interface Props {
  visit: Visit
  game: Game<View>
  activity: LiveActivity
}

function Between({ visit, covered, session }: { visit: Visit } & BetweenProps): ReactNode {
  const now = useStore(visit.store)
  const queue = queueOf(now)
  const [next, ...waiting] = queue.map((pupil) => ({ ...pupil, name: pupil.label }))
  if (!next) return null
  const choose = (): void => visit.store.setState({ choosing: true })

  function handOn(): void {
    choose()
    // With no connection the seats stay, and the names' screen says so.
    for (const { id } of queue) visit.stand(id).catch(() => {})
  }

  return (
    <Turn
      session={session}
      covered={covered || now.lesson?.paused}
      pupils={[next, ...waiting]}
      note={next.team !== undefined && <small>{TEAMS[next.team]}</small>}
      status={<Connection offline={now.trouble !== undefined} />}
      onPass={visit.passTurn}
    >
      {/* Seats change only at the server. */}
      {!now.trouble && (
        <>
          <Button icon="person" label={text.handOn} onClick={handOn} />
          <Button label={text.share} onClick={choose} />
        </>
      )}
    </Turn>
  )
}

/** What the teacher does to this screen. */
function Steering({ visit, session }: { visit: Visit; session: SessionControls }): ReactNode {
  const { lesson, playing, trouble } = useStore(visit.store)
  const { paused, muted } = lesson ?? {}
  const wasFreed = playing !== undefined && !lesson?.seated.some(({ id }) => id === playing)

  useEffect(() => {
    if (!paused) return
    session.pause('host')
    return () => {
      // Nobody is dropped back into a moving game.
      session.pause('player')
      session.resume('host')
    }
  }, [session, paused])

  useEffect(() => {
    useDevice.setState({ mutedByTeacher: muted })
    return () => useDevice.setState({ mutedByTeacher: false })
  }, [muted])

  useEffect(() => {
    if (wasFreed) session.prepare()
  }, [session, wasFreed])

  return (
    <>
      {playing && (
        <div className={css.corner}>
          <Connection offline={trouble !== undefined} quiet />
        </div>
      )}
      {paused && (
        <div className={css.pause}>
          <Dialog label={text.paused} describedBy="live-pause-why" onEscape={() => {}}>
            <Icon name="pause" />
            <h2>{text.paused}</h2>
            <p id="live-pause-why">{text.pausedWhy}</p>
            {trouble && <p className={css.problem}>{text.offline}</p>}
          </Dialog>
        </div>
      )}
    </>
  )
}

/** One activity of a live lesson. Its settings come from the server, so the query has only the rest. */
export function Play({ visit, game, activity }: Props): ReactNode {
  const { id, title, mode, view } = activity
  const [query, setQuery] = useState(`mode=${mode}${view ? `&view=${view}` : ''}`)
  const takesSkills = game.modes.some((one) => one.id === mode && one.takesSkills)
  // A lesson must outlast an outage that begins before her first answer.
  useEffect(() => {
    if (takesSkills)
      import('@fliperama/cabinet/questions').then((part) => part.fetchProgress()).catch(() => {})
  }, [takesSkills])
  const hostFor = useCallback(
    (link: Link) => liveHost(visit, { id, title }, link),
    [visit, id, title],
  )
  return (
    <Cabinet
      game={game}
      query={query}
      hostFor={hostFor}
      onQuery={setQuery}
      between={(panel) => <Between {...panel} visit={visit} />}
      over={(session) => <Steering visit={visit} session={session} />}
    />
  )
}
