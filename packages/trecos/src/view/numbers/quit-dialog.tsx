import type { Session } from '@fliperama/cabinet'
import { Button, Dialog } from '@fliperama/ui'
import { type ReactNode, useEffect } from 'react'
import { numbersText } from '../../numbers-text.ts'
import type { Action } from '../../rules/numbers/numbers.ts'
import type { State } from '../../rules/numbers/state.ts'
import css from './numbers.module.css'

interface Props {
  session: Session<State, Action>
  onClose(): void
}

/** Asks before a match is given up. The pool waits meanwhile. */
export function QuitDialog({ session, onClose }: Props): ReactNode {
  useEffect(() => {
    session.pause('dialog')
    return () => session.resume('dialog')
  }, [session])

  function quit(): void {
    onClose()
    session.resume('dialog')
    session.act({ type: 'quit' })
  }

  return (
    <Dialog label={numbersText.quitTitle} className={css.quit} onEscape={onClose}>
      <h2>{numbersText.quitTitle}</h2>
      <p>{numbersText.quitCost}</p>
      <div className="actions">
        <Button look="main" focus label={numbersText.keepPlaying} onClick={onClose} />
        <Button label={numbersText.quitYes} onClick={quit} />
      </div>
    </Dialog>
  )
}
