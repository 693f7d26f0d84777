import { addPupil, Choices, Dialog, LONGEST_NAME, listPupils } from '@fliperama/cabinet'
import { Refusal } from '@fliperama/game-loop'
import { type ReactNode, type SubmitEvent, useId, useState } from 'react'
import { seat, seated, useLab } from './lab-host.ts'
import { SaveResults } from './save-results.tsx'
import { text } from './text.ts'

/** Who shares this computer today. */
export function Seats({ covered, onDone }: { covered?: boolean; onDone(): void }): ReactNode {
  const seats = useLab((lab) => lab.seats)
  const id = useId()
  const [name, setName] = useState('')
  const [problem, setProblem] = useState<string>()
  const pupils = listPupils()
  const [usedBefore] = useState(pupils.length > 0)
  const toggle = (pupilId: string): void =>
    seat(seats.includes(pupilId) ? seats.filter((other) => other !== pupilId) : [...seats, pupilId])

  /** Returns whether it worked. */
  function add(): boolean {
    try {
      toggle(addPupil(name, false))
      setName('')
      setProblem(undefined)
      return true
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      setProblem(error.message)
      return false
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    add()
  }

  // A name that was typed and not yet added is meant to play too.
  const finish = (): unknown =>
    ((name.trim() === '' && seated(seats).length > 0) || add()) && onDone()

  return (
    <Dialog
      label={text.whoIsHere}
      className="player-panel lab-panel"
      covered={covered}
      toolbarInReach
    >
      <h2>{text.whoIsHere}</h2>
      <p className="small">{usedBefore ? text.tickOrType : text.eachPlaysOne}</p>
      <Choices
        label={text.whoIsHere}
        className="presets"
        choices={pupils.map((pupil) => ({
          label: pupil.name,
          chosen: seats.includes(pupil.id),
          choose: () => toggle(pupil.id),
        }))}
      />
      <form className="new-name" onSubmit={submit}>
        <label htmlFor={id}>{text.nameOfEach}</label>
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
      </form>
      <div className="actions">
        <button type="button" className="button big" onClick={finish}>
          {text.ready}
        </button>
        {usedBefore && <SaveResults />}
      </div>
    </Dialog>
  )
}
