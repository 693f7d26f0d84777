import { today } from '@fliperama/cabinet'
import { newSetId, SET_LIMITS } from '@fliperama/curriculum/sets'
import { Button, replaceAddress } from '@fliperama/ui'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { hrefs } from '../hrefs.ts'
import { Card, Field, Row, useTask, Waiting } from '../parts/index.ts'
import { LOADED_ONCE } from '../queries.ts'
import { useTeacherData } from '../teacher-data.ts'
import { activityHref } from './activity-href.ts'
import { type Draft, type Intake, useDraft, useDrafts } from './draft.ts'
import { Importer, loadReaders } from './importer.tsx'
import { remarksDraft, remarksSlot } from './remarks.ts'
import css from './sets.module.css'
import { text } from './text.ts'
import { freeTitle } from './titles.ts'
import { useChangeSet } from './use-sets.ts'

interface Props {
  title: string
  draft: Draft
  onDraft(draft: Draft): void
}

function NewSetCard({ title, draft, onDraft }: Props): ReactNode {
  const [setId] = useState(newSetId)
  const [change, drafts] = [useChangeSet(), useDrafts()]
  const { sets } = useTeacherData()
  const { run, submit, outcome } = useTask()
  const nameOf = (intake: Intake): string =>
    freeTitle(intake.title?.trim() || text.untitled(today()), sets)

  async function keep(intake: Intake, then: 'play' | 'edit'): Promise<void> {
    const { questions, left, notes } = intake
    await change({ type: 'create', setId, title: draft.title?.trim() || nameOf(intake), questions })
    drafts.write(remarksSlot(setId), remarksDraft({ left, notes }))
    onDraft({ pasted: draft.file && draft.pasted })
    location.assign(
      then === 'play' ? activityHref({ id: setId, questions: questions.length }) : hrefs.set(setId),
    )
  }

  const write = <Button label={text.write} href={hrefs.set(setId)} />
  return (
    <Card title={title}>
      <Importer draft={draft} onDraft={onDraft} otherWay={write}>
        {(shown, take) => (
          <form onSubmit={submit(async () => keep(await take(), 'play'))}>
            <Row className={css.keeping}>
              <Field
                label={text.name}
                placeholder={nameOf(shown)}
                maxLength={SET_LIMITS.letters.title}
                value={draft.title ?? ''}
                onChange={(typed) => onDraft({ ...draft, title: typed })}
              />
              <Button look="main" icon="play" label={text.createWith(shown.questions.length)} />
              <Button
                label={text.keep}
                onClick={() => run(async () => keep(await take(), 'edit'))}
              />
            </Row>
            {outcome}
          </form>
        )}
      </Importer>
    </Card>
  )
}

export function NewSet(): ReactNode {
  const [draft, setDraft] = useDraft('new.paste')
  return <NewSetCard title={text.newSet} draft={draft} onDraft={setDraft} />
}

/** A colleague's set, from her link. Nothing is kept until the teacher says so. */
export function SetFromLink({ value }: { value: string }): ReactNode {
  const [draft, setDraft] = useState<Draft>()
  const { data: intake, error } = useQuery({
    ...LOADED_ONCE,
    queryKey: ['set in link', value],
    queryFn: async () => (await loadReaders()).readLink(value),
  })
  if (!intake) return <Waiting error={error} />
  return (
    <NewSetCard
      title={text.fromColleague}
      draft={draft ?? { file: { name: '', intake } }}
      onDraft={(next) => (next.file ? setDraft(next) : replaceAddress(hrefs.sets()))}
    />
  )
}
