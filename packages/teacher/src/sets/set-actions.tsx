import { reachOf, setForLink } from '@fliperama/classroom'
import { newSetId, type QuestionSet, SET_LIMITS } from '@fliperama/curriculum/sets'
import { saveAs } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import { type ReactNode, useMemo, useState } from 'react'
import { text as activities } from '../activities/text.ts'
import { hrefs } from '../hrefs.ts'
import {
  Caution,
  ConfirmButton,
  CopyRow,
  Field,
  FormPopup,
  Popup,
  Row,
  useTask,
} from '../parts/index.ts'
import { useLinkAddress, useTeacherData } from '../teacher-data.ts'
import { text as common } from '../text.ts'
import { activityHref } from './activity-href.ts'
import css from './sets.module.css'
import { saveSetFile } from './sharing.tsx'
import { text } from './text.ts'
import { freeTitle } from './titles.ts'
import { useChangeSet } from './use-sets.ts'

interface PopupProps {
  set: QuestionSet
  onClose(): void
}

function Pass({ set, onClose }: PopupProps): ReactNode {
  const address = useLinkAddress()
  const reach = reachOf(address)
  const { value, travels } = useMemo(() => setForLink(set), [set])
  const { run, outcome } = useTask()
  return (
    <Popup title={text.pass} onClose={onClose}>
      <p>{text.passHow}</p>
      {travels === 'file' ? (
        <Caution>{text.passFileOnly}</Caution>
      ) : (
        <>
          <CopyRow label={text.passLink} link={address + hrefs.sets(value)} />
          {reach !== 'anywhere' && <Caution>{activities.reach[reach]}</Caution>}
        </>
      )}
      <Row>
        <Button
          icon="save"
          label={text.saveFile}
          onClick={() => run(async () => text.passSaved(await saveSetFile(set)))}
        />
        <Button label={common.close} onClick={onClose} />
      </Row>
      {outcome}
    </Popup>
  )
}

function Rename({ set, onClose }: PopupProps): ReactNode {
  const change = useChangeSet()
  const [title, setTitle] = useState(set.title)
  const task = () => change({ type: 'rename', setId: set.id, title })
  return (
    <FormPopup title={text.rename} yes={common.save} task={task} onClose={onClose}>
      <Field
        data-focus
        label={text.name}
        maxLength={SET_LIMITS.letters.title}
        value={title}
        onChange={setTitle}
        onFocus={({ target }) => target.select()}
      />
    </FormPopup>
  )
}

export function SetActions({ set }: { set: QuestionSet }): ReactNode {
  const { id, title, questions } = set
  const { sets } = useTeacherData()
  const change = useChangeSet()
  const { run, outcome } = useTask()
  const [opened, setOpened] = useState<'pass' | 'rename'>()
  const close = (): void => setOpened(undefined)

  async function copy(): Promise<void> {
    const setId = newSetId()
    await change({
      type: 'create',
      setId,
      title: freeTitle(text.copyTitle(title), sets),
      questions,
    })
    location.assign(hrefs.set(setId))
  }

  async function saveSpreadsheet(): Promise<string> {
    const { spreadsheetOf } = await import('./spreadsheet.ts')
    const name = saveAs(text.fileTitle(title), 'xlsx', spreadsheetOf(questions).slice())
    return text.spreadsheetSaved(name)
  }

  async function erase(): Promise<void> {
    await change({ type: 'erase', setId: id, erased: true })
    location.assign(hrefs.sets())
  }

  return (
    <Row className={css.actions} data-only="screen">
      <Button
        look="main"
        icon="play"
        label={text.create}
        href={activityHref({ id, questions: questions.length })}
      />
      <Button label={text.rename} onClick={() => setOpened('rename')} />
      <Button icon="print" label={text.print} href={hrefs.setSheet(id)} />
      <Button icon="send" label={text.pass} onClick={() => setOpened('pass')} />
      <Button icon="copy" label={text.copy} onClick={() => run(copy)} />
      <Button icon="save" label={text.spreadsheet} onClick={() => run(saveSpreadsheet)} />
      <ConfirmButton
        label={text.erase}
        title={text.eraseTitle(title)}
        warning={text.eraseWarning}
        yes={text.erase}
        act={erase}
      />
      {outcome}
      {opened === 'pass' && <Pass set={set} onClose={close} />}
      {opened === 'rename' && <Rename set={set} onClose={close} />}
    </Row>
  )
}
