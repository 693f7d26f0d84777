import { Refusal } from '@fliperama/game-loop'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { hrefs } from '../hrefs.ts'
import { FormPopup, Popup, Row, Tick } from '../parts/index.ts'
import { useListedSets } from '../teacher-data.ts'
import { text as common } from '../text.ts'
import css from './sets.module.css'
import { text } from './text.ts'

/** On the teacher's first screen. */
export function SetsInvitation(): ReactNode {
  const hasSets = useListedSets().length > 0
  return (
    <Row className={css.invitation} data-only="screen">
      <p>{text.invitation}</p>
      <Button label={hasSets ? text.chooseMine : text.start} href={hrefs.sets()} />
    </Row>
  )
}

interface Props {
  /** The ids of the skills that are asked now. */
  asked: string[]
  onTake(ids: string[]): void
  onClose(): void
}

/** Her sets, over a page that already has an activity. */
export function SetsPopup({ asked, onTake, onClose }: Props): ReactNode {
  const sets = useListedSets()
  const [ticked, setTicked] = useState(asked.filter((id) => sets.some((set) => set.id === id)))
  async function take(): Promise<void> {
    if (ticked.length === 0) throw new Refusal(text.chooseOne)
    onTake(ticked)
  }
  if (sets.length === 0) {
    return (
      <Popup title={text.title} onClose={onClose}>
        <p>{text.none}</p>
        <Row>
          <Button look="main" label={text.start} href={hrefs.sets()} />
          <Button label={common.cancel} onClick={onClose} />
        </Row>
      </Popup>
    )
  }
  const extra = <Button label={text.newSet} href={hrefs.sets()} />
  return (
    <FormPopup title={text.title} yes={text.use} task={take} extra={extra} onClose={onClose}>
      <div>
        {sets.map(({ id, title, questions }) => (
          <Tick
            key={id}
            label={title}
            hint={text.questions(questions)}
            checked={ticked.includes(id)}
            onChange={(on) =>
              setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id))
            }
          />
        ))}
      </div>
    </FormPopup>
  )
}
