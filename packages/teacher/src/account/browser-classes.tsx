import { createSetStore, type Gradebook } from '@fliperama/classroom'
import { Refusal } from '@fliperama/game-loop'
import { openGradebook } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { namesakeNotes } from '../classes/namesake-notes.ts'
import { checkPin, isPinOn } from '../data/pin.ts'
import { Banner, Field, messageOf, Row, useTask } from '../parts/index.ts'
import { reloadGradebook } from '../queries.ts'
import { useTeacherData } from '../teacher-data.ts'
import css from './browser-classes.module.css'
import { moveClasses, moveSets, readMovable } from './move.ts'
import { text } from './text.ts'

async function readBrowser() {
  const { tables, setTables } = await openGradebook()
  const sets = (await createSetStore(setTables).sets()).filter(({ erased }) => !erased)
  return { ...(await readMovable(tables)), sets }
}

/** The sets go first, so that no result arrives without its questions. */
async function moveAll(account: Gradebook) {
  const { tables, setTables } = await openGradebook()
  return { sets: await moveSets(setTables, account), ...(await moveClasses(tables, account)) }
}

/** Offers to move into the account any class or set that this browser holds. Their PIN guards them here too. */
export function BrowserClasses(): ReactNode {
  const { gradebook, classes: before } = useTeacherData()
  const { data } = useQuery({ queryKey: ['gradebook', 'in this browser'], queryFn: readBrowser })
  const [pin, setPin] = useState('')
  const { submit, busy, outcome } = useTask()

  async function bring(): Promise<string> {
    const { desk } = await readBrowser()
    if (isPinOn(desk)) checkPin(pin, desk)
    const { classes, results, sets } = await moveAll(gradebook)
      .catch((error) => Promise.reject(new Refusal(text.moveStopped(messageOf(error)))))
      .finally(reloadGradebook)
    return [text.brought(classes.length, results, sets), ...namesakeNotes(before, classes)].join(
      ' ',
    )
  }

  return (
    <>
      {data && data.classes.length + data.sets.length > 0 && (
        <form onSubmit={submit(bring)}>
          <Banner tone="caution">
            <p>
              {data.classes.length > 0 &&
                `${text.inThisBrowser(data.classes.map(({ name }) => name))} `}
              {data.sets.length > 0 && text.setsInThisBrowser(data.sets.map(({ title }) => title))}
            </p>
            <Row className={css.controls}>
              {isPinOn(data.desk) && (
                <Field
                  label={text.browserPin}
                  type="password"
                  inputMode="numeric"
                  value={pin}
                  onChange={setPin}
                />
              )}
              <Button label={busy ? text.bringing : text.bring} />
            </Row>
          </Banner>
        </form>
      )}
      {outcome}
    </>
  )
}
