import type { Mistake } from '@fliperama/classroom'
import { Figure, Written } from '@fliperama/ui'
import type { ReactNode } from 'react'
import css from './mistakes.module.css'

/** A question in a table's cell. */
export function Example({ question, rebuilt }: Pick<Mistake, 'question' | 'rebuilt'>): ReactNode {
  if (!rebuilt) return <div className={css.example}>{question}</div>
  return (
    <div className={css.example}>
      <Written question={rebuilt}>{[rebuilt.text, rebuilt.sum].filter(Boolean).join('\n')}</Written>
      {rebuilt.figure && <Figure figure={rebuilt.figure} className={css.figure} />}
    </div>
  )
}
