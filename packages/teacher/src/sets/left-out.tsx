import { groupBy } from '@fliperama/classroom'
import type { SetQuestion } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Caution, Popup } from '../parts/index.ts'
import { text as common } from '../text.ts'
import type { LeftOut, Note } from './draft.ts'
import { QuestionForm } from './question-form.tsx'
import css from './sets.module.css'
import { text } from './text.ts'

/** The next ones show as these are mended. */
const MOST_SHOWN = 100

const More = ({ all }: { all: unknown[] }): ReactNode =>
  all.length > MOST_SHOWN && <li>{text.andMore(all.length - MOST_SHOWN)}</li>

interface MendProps {
  left: LeftOut
  onSave(question: SetQuestion): unknown
  onClose(): void
}

function Mend({ left, onSave, onClose }: MendProps): ReactNode {
  const [fields, setFields] = useState(left.question)
  async function save(question: SetQuestion): Promise<void> {
    await onSave(question)
    onClose()
  }
  return (
    <Popup title={text.mend} className={css.popup} onClose={onClose}>
      <Caution>{left.reason}</Caution>
      <QuestionForm fields={fields} onChange={setFields} action={common.save} onSave={save}>
        <Button label={common.cancel} onClick={onClose} />
      </QuestionForm>
    </Popup>
  )
}

interface Props {
  left: LeftOut[]
  /** Where her text is at hand, she mends it there. Otherwise she does in a form, for `onMended`. */
  onShowLine?(line: number): void
  onMended(left: LeftOut, question: SetQuestion): unknown
}

/** What could not be used, by line and with the reason. */
export function LeftOutList({ left, onShowLine, onMended }: Props): ReactNode {
  const [mending, setMending] = useState<LeftOut>()
  if (left.length === 0) return null
  const mend = (one: LeftOut): void =>
    onShowLine && one.line ? onShowLine(one.line) : setMending(one)
  return (
    <Caution className={css.leftOut} role="group" aria-label={text.leftOut}>
      <h3>{text.leftOut}</h3>
      <ul>
        {left.slice(0, MOST_SHOWN).map((one, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two may be of one line
          <li key={at}>
            <p>
              {one.line && <b>{text.lines([one.line])}: </b>}
              {one.reason} <small>{one.question.text}</small>
            </p>
            <Button
              label={text.mend}
              name={text.mendOf(one.line ? text.lines([one.line]) : one.question.text)}
              onClick={() => mend(one)}
            />
          </li>
        ))}
        <More all={left} />
      </ul>
      {mending && (
        <Mend
          left={mending}
          onSave={(question) => onMended(mending, question)}
          onClose={() => setMending(undefined)}
        />
      )}
    </Caution>
  )
}

/** What the reader changed or assumed. */
export function Notes({ notes }: { notes: Note[] }): ReactNode {
  const groups = [...groupBy(notes, ({ note }) => note)]
  if (groups.length === 0) return null
  return (
    <div className={css.notes}>
      <h3>{text.notes}</h3>
      <ul>
        {groups.slice(0, MOST_SHOWN).map(([note, same]) => {
          const lines = same.flatMap(({ line }) => line ?? [])
          return (
            <li key={note}>
              {lines.length > 0 && <b>{text.lines(lines)}: </b>}
              {note}
            </li>
          )
        })}
        <More all={groups} />
      </ul>
    </div>
  )
}
