import './pupil.css'
import { type BetweenProps, Cabinet, Dialog, Icon, useSession } from '@fliperama/cabinet'
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react'
import { once } from '../save-text.ts'
import { useLauncher } from '../store.ts'
import { labHost, passTurn, seated, useLab } from './lab-host.ts'
import { SaveResults } from './save-results.tsx'
import { Seats } from './seats.tsx'
import { text } from './text.ts'

/** How the last match went, and whose turn it is. */
function Turn({ session, covered }: BetweenProps): ReactNode {
  const [next, ...waiting] = seated(useLab((lab) => lab.seats))
  const [seating, setSeating] = useState(!next)
  const { status, state, view, player } = useSession(session, (snapshot) => snapshot)
  if (seating || !next) return <Seats covered={covered} onDone={() => setSeating(false)} />

  const ending = status === 'over' ? view.ending(state, session) : undefined
  return (
    <Dialog
      label={`${text.turnOf} ${next.name}`}
      className={`end-panel lab-panel ${ending?.wide ? 'wide' : ''}`}
      ignoreSpace="always"
      covered={covered}
      toolbarInReach
    >
      {ending ? (
        <>
          <p className="headline" role="alert">{`${player?.name} · ${ending.headline}`}</p>
          {ending.details}
        </>
      ) : (
        view.intro
      )}
      <div className="lab-turn">
        <p aria-live="polite">
          {text.turnOf} <strong>{next.name}</strong>
          {waiting.length > 0 && <small>{text.afterwards(waiting.map(({ name }) => name))}</small>}
        </p>
        <button type="button" className="button big" data-focus onClick={session.restart}>
          {text.start}
        </button>
      </div>
      <div className="actions">
        {waiting.length > 0 && (
          <button type="button" className="button quiet" onClick={once(passTurn)}>
            {text.passTurn}
          </button>
        )}
        <button type="button" className="button quiet" onClick={() => setSeating(true)}>
          <Icon name="person" />
          {text.changeSeats}
        </button>
        <SaveResults />
      </div>
    </Dialog>
  )
}

/** A game for pupils who share a computer and have no server to report to. */
export function Lab(props: ComponentProps<typeof Cabinet>): ReactNode {
  useEffect(() => useLauncher.setState({ activityHref: location.hash }), [])
  return <Cabinet {...props} hostFor={labHost} between={(panel) => <Turn {...panel} />} />
}
