import type { Question } from '@fliperama/curriculum'
import type { Asking } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import css from './answer-panel.module.css'

interface Frame {
  /** The question's id, for a screen reader. */
  id: string
  /** Over the question, and under it. */
  header: ReactNode
  footer: ReactNode
}

/** What each way to answer is given. */
export interface WayProps extends Frame {
  question: Question
  asking: Asking
  /** Whether it takes input now. */
  open: boolean
  onAnswer(given: string): void
  onInput(): void
}

interface Props extends Frame {
  shown: ReactNode
  hint?: string
  children: ReactNode
}

/** The question, and beside or under it the keys that answer it. */
export function Halves({ id, header, footer, shown, hint, children }: Props): ReactNode {
  return (
    <>
      <div className={css.asked}>
        {header}
        <div id={id} className={css.shown} aria-live="polite">
          {shown}
        </div>
        {hint && (
          <p className={css.hint} role="alert">
            {hint}
          </p>
        )}
        {footer}
      </div>
      <div className={css.keys}>{children}</div>
    </>
  )
}
