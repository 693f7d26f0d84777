import './pupil.css'
import {
  type BetweenProps,
  Cabinet,
  Choices,
  Dialog,
  Icon,
  listPupils,
  NewName,
  useSession,
} from '@fliperama/cabinet'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { once } from '../save-text.ts'
import { labHost, passTurn, seat, seated, useLab } from './lab-host.ts'
import { saveOutbox } from './outbox.ts'
import { text } from './text.ts'

function SaveResults(): ReactNode {
  const keeping = useLab((lab) => lab.keeping)
  const [note, setNote] = useState('')
  return (
    <>
      <button
        type="button"
        className="button quiet"
        onClick={once(() => saveOutbox().then(setNote))}
      >
        <Icon name="save" />
        {text.saveResults}
      </button>
      <p className="small lab-note" role="status">
        {note || (keeping ? '' : text.notKeeping)}
      </p>
    </>
  )
}

function Seats({ covered, onDone }: { covered?: boolean; onDone(): void }): ReactNode {
  const seats = useLab((lab) => lab.seats)
  const pupils = listPupils()
  const toggle = (id: string): void =>
    seat(seats.includes(id) ? seats.filter((other) => other !== id) : [...seats, id])
  return (
    <Dialog
      label={text.whoIsHere}
      className="player-panel lab-panel"
      covered={covered}
      toolbarInReach
    >
      <h2>{text.whoIsHere}</h2>
      <p className="small">{text.whoIsHereHow}</p>
      <Choices
        label={text.whoIsHere}
        className="presets"
        choices={pupils.map(({ id, name }) => ({
          label: name,
          chosen: seats.includes(id),
          choose: () => toggle(id),
        }))}
      />
      <NewName onAdded={toggle} />
      <div className="actions">
        {seated(seats).length > 0 && (
          <button type="button" className="button big" onClick={onDone}>
            {text.ready}
          </button>
        )}
        <SaveResults />
      </div>
    </Dialog>
  )
}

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
  return <Cabinet {...props} hostFor={labHost} between={(panel) => <Turn {...panel} />} />
}
