import type { SetSummary } from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { BrowserClasses } from '../account/browser-classes.tsx'
import { Frame } from '../frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, ConfirmButton, useTask } from '../parts/index.ts'
import { reloadGradebook } from '../queries.ts'
import { useListedSets, useTeacherData } from '../teacher-data.ts'
import { activityHref } from './activity-href.ts'
import { NewSet, SetFromLink } from './new-set.tsx'
import css from './sets.module.css'
import { text } from './text.ts'
import { useChangeSet } from './use-sets.ts'

const Line = ({ set, children }: { set: SetSummary; children: ReactNode }): ReactNode => (
  <li>
    <p>
      <b>{set.title}</b> <small>{text.questions(set.questions)}</small>
    </p>
    {children}
  </li>
)

function Erased(): ReactNode {
  const { sets, gradebook } = useTeacherData()
  const erased = sets.filter((set) => set.erased)
  const change = useChangeSet()
  const { run, outcome } = useTask()
  if (erased.length === 0) return null
  return (
    <details className={css.erased}>
      <summary>{text.erased(erased.length)}</summary>
      <ul className={css.sets}>
        {erased.map((set) => (
          <Line key={set.id} set={set}>
            <Button
              label={text.bringBack}
              name={text.bringBackOf(set.title)}
              onClick={() => run(() => change({ type: 'erase', setId: set.id, erased: false }))}
            />
            <ConfirmButton
              label={text.purge}
              name={text.purgeTitle(set.title)}
              title={text.purgeTitle(set.title)}
              warning={text.purgeWarning}
              yes={text.purge}
              act={() => gradebook.purgeSet(set.id).finally(reloadGradebook)}
            />
          </Line>
        ))}
      </ul>
      {outcome}
    </details>
  )
}

export function SetsPage(): ReactNode {
  const sets = useListedSets()
  const { set: offered } = useParameters()
  return (
    <Frame title={text.title} lead={text.lead} section="sets">
      {useTeacherData().account && <BrowserClasses />}
      {offered && <SetFromLink key={offered} value={offered} />}
      <NewSet />
      {sets.length > 0 && (
        <Card title={text.mine}>
          <ul className={css.sets}>
            {sets.map((set) => (
              <Line key={set.id} set={set}>
                <Button label={text.open} name={text.openOf(set.title)} href={hrefs.set(set.id)} />
                <Button
                  look="main"
                  icon="play"
                  label={text.create}
                  name={text.createOf(set.title)}
                  href={activityHref(set)}
                />
              </Line>
            ))}
          </ul>
        </Card>
      )}
      <Erased />
    </Frame>
  )
}
