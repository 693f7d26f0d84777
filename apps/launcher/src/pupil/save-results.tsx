import { Icon } from '@fliperama/cabinet'
import { type ReactNode, useState } from 'react'
import { once } from '../save-text.ts'
import { useLab } from './lab-host.ts'
import { saveOutbox } from './outbox.ts'
import { text } from './text.ts'

export function SaveResults(): ReactNode {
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
