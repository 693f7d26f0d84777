import { today } from '@fliperama/cabinet'
import type { SetQuestion } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Card, Hint, messageOf, Segments, TaskForm } from '../parts/index.ts'
import { useTeacherData } from '../teacher-data.ts'
import { type LeftOut, type Remarks, useDraft } from './draft.ts'
import { BLANK, checkIsNew } from './fields.ts'
import { Importer } from './importer.tsx'
import { LeftOutList, Notes } from './left-out.tsx'
import { QuestionForm } from './question-form.tsx'
import { type ChangeRemarks, hasRemarks, NO_REMARKS } from './remarks.ts'
import { text } from './text.ts'
import { freeTitle } from './titles.ts'
import { useChangeSet } from './use-sets.ts'

interface Props {
  setId: string
  questions: SetQuestion[]
}

interface WayProps extends Props {
  add(questions: SetQuestion[]): Promise<void>
  remark(more: Remarks): void
}

function Writing({ setId, questions, add, remark }: WayProps): ReactNode {
  const [{ question: fields = BLANK }, setDraft] = useDraft(`${setId}.write`)
  const [kind, setKind] = useState(fields.kind)

  // The form is cleared before the question is stored, so that she can type the next one at once.
  function save(question: SetQuestion): void {
    checkIsNew(question, questions)
    setKind(question.kind)
    setDraft({})
    add([question]).catch((error) =>
      remark({ left: [{ question, reason: messageOf(error) }], notes: [] }),
    )
  }

  const last = questions[questions.length - 1]
  return (
    <QuestionForm
      fields={fields === BLANK ? { ...BLANK, kind } : fields}
      onChange={(question) => setDraft({ question })}
      action={text.add}
      takesFocus={questions.length === 0}
      onSave={save}
    >
      <Hint role="status">{last ? text.last(questions.length, last.text) : text.keys}</Hint>
    </QuestionForm>
  )
}

function Pasting({ setId, questions, add, remark }: WayProps): ReactNode {
  const [draft, setDraft] = useDraft(`${setId}.paste`)
  return (
    <Importer draft={draft} onDraft={setDraft} beside={questions}>
      {(shown, take) => (
        <TaskForm
          task={async () => {
            const intake = await take()
            await add(intake.questions)
            remark(intake)
            setDraft({ pasted: draft.file && draft.pasted })
          }}
        >
          <Button look="main" label={text.addAll(shown.questions.length)} />
        </TaskForm>
      )}
    </Importer>
  )
}

const WAYS = { write: Writing, paste: Pasting }

interface AddingProps extends Props {
  remarks: Remarks
  onRemarks: ChangeRemarks
}

/** Adds to a set, which its first question creates. */
export function Adding({ remarks, onRemarks, ...props }: AddingProps): ReactNode {
  const { setId } = props
  const { sets } = useTeacherData()
  const exists = sets.some(({ id }) => id === setId)
  const change = useChangeSet()
  const [way, setWay] = useState<keyof typeof WAYS>('write')

  const add = (questions: SetQuestion[]): Promise<void> =>
    change(
      exists
        ? { type: 'add', setId, questions }
        : { type: 'create', setId, title: freeTitle(text.untitled(today()), sets), questions },
    )

  async function mended(one: LeftOut, question: SetQuestion): Promise<void> {
    await add([question])
    onRemarks(({ left, notes }) => ({ left: left.filter((other) => other !== one), notes }))
  }

  const remark = (more: Remarks): void =>
    onRemarks(({ left, notes }) => ({
      left: [...left, ...more.left],
      notes: [...notes, ...more.notes],
    }))

  const ways = (['write', 'paste'] as const).map((name) => ({
    label: text.ways[name],
    chosen: name === way,
    choose: () => setWay(name),
  }))
  const Way = WAYS[way]
  return (
    <Card title={text.adding} actions={<Segments label={text.adding} choices={ways} />}>
      <Way {...props} add={add} remark={remark} />
      <LeftOutList left={remarks.left} onMended={mended} />
      <Notes notes={remarks.notes} />
      {hasRemarks(remarks) && (
        <Button label={text.dismiss} onClick={() => onRemarks(() => NO_REMARKS)} />
      )}
    </Card>
  )
}
