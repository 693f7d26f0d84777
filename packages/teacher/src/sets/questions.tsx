import { stampOf } from '@fliperama/classroom'
import { itemOf, type SetQuestion } from '@fliperama/curriculum/sets'
import { Refusal } from '@fliperama/game-loop'
import { Button, giveFocus, once } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Hint, Popup, useTask } from '../parts/index.ts'
import { text as common } from '../text.ts'
import { type Note, useDraft } from './draft.ts'
import { Preview } from './preview.tsx'
import { QuestionForm } from './question-form.tsx'
import css from './sets.module.css'
import { text } from './text.ts'
import { useChangeSet } from './use-sets.ts'

interface Props {
  setId: string
  questions: SetQuestion[]
  notes: Note[]
}

/** The button that removed the question is gone, so the focus comes here. */
const focusUndo = (bar: HTMLElement | null): void => giveFocus(bar?.querySelector('button'))

/** A set's questions, each of which can be edited or removed. */
export function Questions({ setId, questions, notes }: Props): ReactNode {
  const change = useChangeSet()
  const { run, outcome } = useTask()
  const [draft, setDraft] = useDraft(`${setId}.edit`)
  const [removed, setRemoved] = useState<{ question: SetQuestion; at: number }[]>([])
  const [last, ...earlier] = removed
  const close = (): void => setDraft({})

  async function save(question: SetQuestion): Promise<void> {
    const { item = '', seen } = draft
    await change({ type: 'edit', setId, item, seen, question }).catch((error) => {
      // She has now been told, so her next save stands.
      if (error instanceof Refusal && error.code === 'changed')
        setDraft({ ...draft, seen: undefined })
      throw error
    })
    close()
  }

  async function remove(question: SetQuestion, at: number): Promise<void> {
    await change({ type: 'remove', setId, item: itemOf(question) })
    setRemoved([{ question, at }, ...removed])
  }

  async function undo(): Promise<void> {
    if (last) await change({ type: 'add', setId, questions: [last.question], at: last.at })
    setRemoved(earlier)
  }

  const actionsOf = (question: SetQuestion, place: number): ReactNode => (
    <>
      <button
        type="button"
        data-only="screen"
        aria-label={text.editOf(place + 1)}
        onClick={once(() =>
          setDraft({ question, item: itemOf(question), seen: stampOf(question) }),
        )}
      >
        {text.edit}
      </button>
      {questions.length > 1 && (
        <button
          type="button"
          data-only="screen"
          aria-label={text.removeOf(place + 1)}
          onClick={once(() => run(() => remove(question, place)))}
        >
          {text.remove}
        </button>
      )}
    </>
  )

  return (
    <>
      {outcome}
      <Preview questions={questions} notes={notes} actionsOf={actionsOf} />
      {last && (
        <div key={removed.length} ref={focusUndo} className={css.undo} data-only="screen">
          <p role="status">{text.removed(last.question.text)}</p>
          <Button look="main" icon="replay" label={text.undo} onClick={() => run(undo)} />
        </div>
      )}
      {draft.question && (
        <Popup title={text.editing} className={css.popup} onClose={close}>
          <QuestionForm
            fields={draft.question}
            onChange={(question) => setDraft({ ...draft, question })}
            action={common.save}
            onSave={save}
          >
            <Button label={common.cancel} onClick={close} />
          </QuestionForm>
          <Hint>{text.editHint}</Hint>
        </Popup>
      )}
    </>
  )
}
