import type { DrawnAnswer } from '@fliperama/classroom'
import { Figure } from '@fliperama/ui'
import type { ReactNode } from 'react'
import css from './answer.module.css'

/** Whatever holds it may set `--answer-width`. */
export function Answer({ drawn }: { drawn: DrawnAnswer }): ReactNode {
  return (
    <span className={css.answer}>
      {[...drawn.figures.entries()].map(([place, figure]) => (
        <Figure key={place} figure={figure} />
      ))}
      {drawn.caption && <span>{drawn.caption}</span>}
    </span>
  )
}
