import { Refusal, serializeRecording } from '@fliperama/game-loop'
import { Button, Dialog, type DialogProps, Icon, saveFile } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { useSession } from '../hooks.ts'
import { localStamp } from '../local-time.ts'
import { text } from '../text.ts'
import css from './end-panel.module.css'
import { goToGame, type PanelProps, playAgain } from './panel.tsx'

/** The end panel's look, for any dialog that comes between matches. */
export function EndDialog({ className = '', ...props }: DialogProps): ReactNode {
  return <Dialog className={`${css.endPanel} ${className}`} toolbarInReach {...props} />
}

export function EndPanel(props: PanelProps): ReactNode {
  const { game, session, view, fromFile, onChangePlayer, send, homework, onSend } = props
  const { rules, form, assigned, covered, choosePlayer } = props
  const state = useSession(session, (snapshot) => snapshot.state)
  const { headline, details, againLabel, wide } = view.ending(state, session)
  // A saved recording may be anybody's, so it gets no name.
  const name = useSession(session, ({ player }) => !fromFile && choosePlayer && player?.name)
  const receipt = useSession(session, (snapshot) => snapshot.receipt)
  const played = useSession(session, ({ result }) => result !== undefined)
  const [saveNote, setSaveNote] = useState('')

  const hasOptions = !assigned && (form || game.modes.length > 1)
  const again = { label: againLabel, icon: 'play', onClick: () => playAgain(props) } as const
  const sending = send && played && ({ label: text.send, icon: 'send', onClick: onSend } as const)
  const [main, second] = sending && homework ? [sending, again] : [again, sending]

  const watch = (): void => session.watch(session.recording())
  const showOptions = (): void => (fromFile ? goToGame(props) : session.prepare())

  function save(): void {
    try {
      const recording = session.recording()
      const content = serializeRecording(recording, rules.questions?.enclose?.(recording.actions))
      const file = new Blob([content], { type: 'application/json' })
      saveFile(`${game.id}-${localStamp()}.json`, file)
      setSaveNote(text.saved)
    } catch (error) {
      if (error instanceof Refusal) setSaveNote(text.notSaved(error.message))
      else session.fail(error)
    }
  }

  return (
    <EndDialog label={headline} wide={wide} ignoreSpace="always" covered={covered}>
      {name ? (
        <div className={css.player}>
          <h2>{name}</h2>
          <Button icon="person" label={text.changePlayer} onClick={onChangePlayer} />
        </div>
      ) : (
        <h2>{game.title}</h2>
      )}
      <p className="headline" role="alert">
        {headline}
      </p>
      {receipt && (
        <p className={css.receipt} data-celebrate={receipt.celebrate}>
          {receipt.celebrate && <Icon name="star" />}
          <span>{receipt.text}</span>
        </p>
      )}
      {details}
      <div className="actions">
        <Button look="big" focus label={main.label} onClick={main.onClick} />
        {second && <Button {...second} />}
        <Button icon="replay" label={text.watch} onClick={watch} />
        {!assigned && <Button icon="save" label={text.save} onClick={save} />}
        {hasOptions && <Button icon="sliders" label={text.options} onClick={showOptions} />}
      </div>
      <p className="small" role="status">
        {saveNote}
      </p>
    </EndDialog>
  )
}
