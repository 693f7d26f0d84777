import { Refusal } from '@fliperama/game-loop'
import { type ReactNode, useState } from 'react'
import { useSession } from '../hooks.ts'
import type { LoadedGame } from '../load-game.ts'
import { saveRecording } from '../save-recording.ts'
import { text } from '../text.ts'
import { Dialog } from './dialog.tsx'
import { Icon } from './icon.tsx'

type Props = LoadedGame & { title: string }

function MainButton({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="button big" data-focus onClick={onClick}>
      {label}
    </button>
  )
}

export function StartPanel({ title, session, view }: Props): ReactNode {
  return (
    <Dialog label={title}>
      <h2>{title}</h2>
      {view.intro}
      <MainButton label={view.startLabel} onClick={session.play} />
    </Dialog>
  )
}

export function PausePanel({ session }: Props): ReactNode {
  return (
    <Dialog label={text.paused} className="pause-panel">
      <h2>{text.paused}</h2>
      <MainButton label={text.backToGame} onClick={() => session.resume('player')} />
    </Dialog>
  )
}

export function EndPanel({ title, session, view }: Props): ReactNode {
  const { headline, details, againLabel } = view.ending(useSession(session, ({ state }) => state))
  const receipt = useSession(session, (snapshot) => snapshot.receipt)
  const [saveNote, setSaveNote] = useState('')

  function save(): void {
    try {
      saveRecording(session.recording())
      setSaveNote(text.saved)
    } catch (error) {
      if (error instanceof Refusal) setSaveNote(text.notSaved(error.message))
      else session.fail(error)
    }
  }

  return (
    <Dialog label={headline} className="end-panel">
      <h2>{title}</h2>
      <p className="headline">{headline}</p>
      {receipt && (
        <p className={receipt.celebrate ? 'receipt celebrate' : 'receipt'}>
          {receipt.celebrate && <Icon name="star" />}
          <span>{receipt.text}</span>
        </p>
      )}
      {details}
      <div className="actions">
        <MainButton label={againLabel} onClick={session.play} />
        <button
          type="button"
          className="button quiet"
          onClick={() => session.watch(session.recording())}
        >
          <Icon name="replay" />
          {text.watch}
        </button>
        <button type="button" className="button quiet" onClick={save}>
          <Icon name="save" />
          {text.save}
        </button>
      </div>
      <p className="small" role="status">
        {saveNote}
      </p>
    </Dialog>
  )
}
