import type { SendProps } from '@fliperama/cabinet'
import {
  cleanName,
  dateOf,
  LONGEST_NAME,
  resultLink,
  type SentRecord,
  withRecording,
  writeResults,
} from '@fliperama/classroom'
import type { Game } from '@fliperama/game-loop'
import { Button, CopyBox, Dialog } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { FILE_NAME } from '../hrefs.ts'
import { saveAs } from '../save-as.ts'
import { chosenPupil, guest } from '../storage/pupils.ts'
import { rememberName, thisSender } from '../storage/sender.ts'
import type { OutboxEntry } from '../storage/tables.ts'
import css from './send.module.css'
import { text } from './text.ts'

const DATE = new Intl.DateTimeFormat('pt-BR', { day: '2-digit', month: '2-digit', timeZone: 'UTC' })

/** A file's own address would give away its folders, and open nowhere else. */
const pageAddress = (): string =>
  location.protocol === 'file:' ? FILE_NAME : location.origin + location.pathname

function Ways({ sent, onSaved }: { sent: SentRecord; onSaved(file: string): void }): ReactNode {
  const link = resultLink(pageAddress(), sent)
  const save = async (): Promise<void> =>
    onSaved(saveAs(text.fileTitle(sent.name), 'json', await writeResults([sent])))
  // Closing the system's list of apps rejects too.
  const share = (): unknown => navigator.share({ text: link }).catch(() => {})
  return (
    <>
      <p>{link ? text.how : text.tooLongForLink}</p>
      {link && <CopyBox label={text.resultLink} link={link} />}
      {link && 'share' in navigator && (
        <Button look="main" icon="send" label={text.share} onClick={share} />
      )}
      <Button icon="save" label={text.saveFile} onClick={save} />
    </>
  )
}

interface Props extends SendProps {
  game: Game
  /** For homework: what waits in the outbox, latest first. */
  unsent?: OutboxEntry[]
  onSent?(entry: OutboxEntry): Promise<void>
}

/** One result, as a link or a file, for the pupil to pass on. */
export function Send({ game, result, unsent = [], onSent, onClose }: Props): ReactNode {
  const [played] = useState(() => result && withRecording(result.record, result.recording))
  const earlier = unsent.flatMap((one) => (one.id === played?.id ? [] : one.record))
  const records = played ? [played, ...earlier] : earlier
  const [id, setId] = useState<string>()
  const record = records.find((one) => one.id === id) ?? records[0]
  const entry = unsent.find((one) => one.id === record?.id)
  const [typed, setTyped] = useState(() => {
    const isNamed = (result?.recording.memory || entry?.pupilId) && chosenPupil() !== guest
    return isNamed ? chosenPupil().name : thisSender().name
  })
  const [saved, setSaved] = useState('')
  const [confirming, setConfirming] = useState(false)
  const name = cleanName(typed)
  const problem = name ? name.length > LONGEST_NAME && text.nameTooLong : text.nameFirst

  function type(next: string): void {
    setTyped(next)
    rememberName(cleanName(next))
  }

  if (confirming && entry) {
    const cancel = (): void => setConfirming(false)
    return (
      <Dialog key="sure" label={text.alreadySent} className={css.panel} onEscape={cancel}>
        <p>{text.sentSure}</p>
        <div className="actions">
          <Button look="main" focus label={text.notYet} onClick={cancel} />
          <Button label={text.sentYes} onClick={() => onSent?.(entry).then(onClose)} />
        </div>
      </Dialog>
    )
  }

  return (
    <Dialog label={text.send} className={css.panel} onEscape={onClose}>
      <h2>{text.send}</h2>
      <label>
        {text.yourName}
        <input
          data-focus
          value={typed}
          autoComplete="off"
          autoCapitalize="words"
          onChange={({ target }) => type(target.value)}
        />
      </label>
      {earlier.length > 0 && (
        <label>
          {text.match}
          <select value={record?.id} onChange={({ target }) => setId(target.value)}>
            {records.map((one) => (
              <option key={one.id} value={one.id}>
                {`${DATE.format(dateOf(one.day))} · ${game.describeScore(one.score ?? 0, one.mode)}`}
              </option>
            ))}
          </select>
        </label>
      )}
      <div className="actions">
        {problem && <p>{problem}</p>}
        {!problem && record && (
          <Ways sent={{ ...record, name, device: thisSender().device }} onSaved={setSaved} />
        )}
        {!problem && entry && (
          <Button label={text.alreadySent} onClick={() => setConfirming(true)} />
        )}
        <Button label={text.back} onClick={onClose} />
      </div>
      <p className="small" role="status">
        {saved ? text.saved(saved) : text.whatGoes}
      </p>
    </Dialog>
  )
}
