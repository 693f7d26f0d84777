import type { Skill } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Popup } from '../parts/index.ts'
import { text as common } from '../text.ts'
import css from './shelf.module.css'
import { Shelf, type Taken } from './shelf.tsx'
import { text } from './text.ts'

interface Props {
  /** Those that start ticked. */
  skills: Skill[]
  offersPlacement: boolean
  onTake(taken: Taken): void
  onClose(): void
}

/** The shelf, over a page that already has an activity. */
export function ShelfPopup({ skills, offersPlacement, onTake, onClose }: Props): ReactNode {
  const [ticked, setTicked] = useState(skills)
  function take(taken: Taken): void {
    onTake(taken)
    onClose()
  }
  return (
    <Popup title={text.choose} className={css.popup} onClose={onClose}>
      <Button label={common.cancel} onClick={onClose} />
      <Shelf
        ticked={ticked}
        onTicked={setTicked}
        onTake={take}
        action={text.use}
        offersPlacement={offersPlacement}
      />
    </Popup>
  )
}
