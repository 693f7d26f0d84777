import { Refusal } from '@fliperama/game-loop'
import { type ReactNode, type SubmitEvent, useId, useState } from 'react'
import {
  addPupil,
  choosePupil,
  chosenPupil,
  erasePupil,
  GUEST,
  isSaved,
  LONGEST_NAME,
  listPupils,
  readPupil,
} from '../pupils/roster.ts'
import { text } from '../text.ts'
import { Choices } from './choices.tsx'
import { Dialog } from './dialog.tsx'

function NewName({ onAdded }: { onAdded(id: string): void }): ReactNode {
  const id = useId()
  const [name, setName] = useState('')
  const [fromGuest, setFromGuest] = useState(false)
  const [problem, setProblem] = useState<string>()
  const [guestHasPlayed] = useState(
    () => chosenPupil() === GUEST && readPupil(GUEST)?.matches.length !== 0,
  )

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    try {
      onAdded(addPupil(name, fromGuest))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      setProblem(error.message)
    }
  }

  return (
    <form className="new-name" onSubmit={submit}>
      <label htmlFor={id}>{text.newName}</label>
      <input
        id={id}
        value={name}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        autoCapitalize="words"
        aria-invalid={problem !== undefined}
        onChange={({ target }) => setName(target.value)}
      />
      <button type="submit" className="button">
        {text.add}
      </button>
      {problem && <p role="alert">{problem}</p>}
      {guestHasPlayed && (
        <label className="small">
          <input
            type="checkbox"
            checked={fromGuest}
            onChange={({ target }) => setFromGuest(target.checked)}
          />
          {text.fromGuest}
        </label>
      )}
    </form>
  )
}

interface Props {
  /** Another pupil is to play, or this one starts again from nothing. */
  onChange(): void
  onClose(): void
}

export function PlayerPanel({ onChange, onClose }: Props): ReactNode {
  const [players] = useState(() => [{ id: GUEST, name: text.guest }, ...listPupils()])
  const [current] = useState(chosenPupil)
  const [erasing, setErasing] = useState(false)
  const name = players.find(({ id }) => id === current)?.name ?? text.guest

  function choose(id: string): void {
    choosePupil(id)
    onChange()
  }

  function erase(): void {
    erasePupil(current)
    choose(GUEST)
  }

  if (erasing) {
    return (
      <Dialog
        key="erase"
        label={text.erase(name)}
        className="player-panel"
        onEscape={() => setErasing(false)}
      >
        <p>{text.eraseSure(name)}</p>
        <div className="actions">
          <button type="button" className="button" data-focus onClick={() => setErasing(false)}>
            {text.cancel}
          </button>
          <button type="button" className="button quiet" onClick={erase}>
            {text.eraseYes}
          </button>
        </div>
      </Dialog>
    )
  }

  return (
    <Dialog label={text.whoPlays} className="player-panel" onEscape={onClose}>
      <h2>{text.whoPlays}</h2>
      <Choices
        label={text.whoPlays}
        className="presets"
        choices={players.map(({ id, name: label }) => ({
          label,
          chosen: id === current,
          choose: () => choose(id),
        }))}
      />
      <NewName onAdded={choose} />
      <p className="small">{isSaved(current) ? text.namesStayHere : text.notKeepingProgress}</p>
      <div className="actions">
        <button type="button" className="button quiet" onClick={onClose}>
          {text.back}
        </button>
        <button type="button" className="erase" onClick={() => setErasing(true)}>
          {text.erase(name)}
        </button>
      </div>
    </Dialog>
  )
}
