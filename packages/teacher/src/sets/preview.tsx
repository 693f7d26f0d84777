import { nameKey } from '@fliperama/classroom'
import { wordsOf } from '@fliperama/curriculum'
import { asQuestion, itemOf, type SetQuestion } from '@fliperama/curriculum/sets'
import { createRandom } from '@fliperama/game-loop'
import { OptionLabel, QuestionText } from '@fliperama/ui'
import { memo, type ReactNode, useMemo, useState } from 'react'
import { Caution, Chips, Field, HeaderRow, Hint } from '../parts/index.ts'
import type { Note } from './draft.ts'
import css from './preview.module.css'
import { text } from './text.ts'

/** An old computer draws this many at once with no pause. */
const IN_A_PAGE = 48

interface SeenProps {
  written: SetQuestion
  among: SetQuestion[]
  place: number
}

const Seen = memo(function Seen({ written, among, place }: SeenProps): ReactNode {
  const { kind, right: answers, tolerance, explanation } = written
  const question = asQuestion(written, among)
  const { options = [], right = [] } = question.own?.options(createRandom(place)) ?? {}
  const isTicked = options.length > 0 && kind !== 'order'
  const key = kind === 'order' ? wordsOf(question, question.answer) : answers.join(' · ')
  return (
    <>
      <div className={css.asked}>
        <QuestionText
          question={question}
          size="compact"
          entry={options.length > 0 ? undefined : ''}
        />
        <ul className={css.options}>
          {options.map((option, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an order may have two equal pieces
            <li key={at} data-right={isTicked && right.includes(at)}>
              <OptionLabel question={question} option={option} />
              {isTicked && right.includes(at) && <span className="spoken"> {text.rightMark}</span>}
            </li>
          ))}
        </ul>
      </div>
      {!isTicked && (
        <p className={css.answer}>
          <small>{text.answer}</small> <b>{key}</b> {tolerance && text.margin(tolerance)}
        </p>
      )}
      {explanation && <p className={css.explanation}>{explanation}</p>}
    </>
  )
})

interface Props {
  questions: SetQuestion[]
  /** All that a pair may borrow from, where there is more than these. */
  among?: SetQuestion[]
  notes: Note[]
  actionsOf?(question: SetQuestion, place: number): ReactNode
}

const searchable = ({ text: asked, right, wrong }: SetQuestion): string =>
  nameKey([asked, ...right, ...wrong].join(' '))

/** Each question as the child sees it, with its answer. */
export function Preview({ questions, among = questions, notes, actionsOf }: Props): ReactNode {
  const [typed, setTyped] = useState('')
  const [chosen, setPage] = useState(0)
  const found = useMemo(() => {
    const wanted = nameKey(typed)
    return [...questions.entries()].filter(([, one]) => !wanted || searchable(one).includes(wanted))
  }, [questions, typed])
  const count = Math.ceil(found.length / IN_A_PAGE)
  const page = Math.min(chosen, count - 1)
  const pages = Array.from({ length: count }, (_, at) => ({
    label: `${at * IN_A_PAGE + 1}–${Math.min(found.length, (at + 1) * IN_A_PAGE)}`,
    chosen: at === page,
    choose: () => setPage(at),
  }))
  const notesOn = (question: SetQuestion): Set<string> =>
    new Set([
      ...notes.flatMap(({ item, note }) => (item === itemOf(question) ? note : [])),
      ...(question.picture?.alt === '' ? [text.noAlt] : []),
    ])
  if (questions.length === 0) return null
  return (
    <section className={css.preview} aria-label={text.preview}>
      <HeaderRow>
        <h2>{text.preview}</h2>
        {(questions.length > IN_A_PAGE / 2 || typed) && (
          <Field type="search" label={text.search} value={typed} onChange={setTyped} />
        )}
      </HeaderRow>
      {count > 1 && <Chips label={text.page} choices={pages} />}
      {count === 0 && <Hint>{text.nothingFound}</Hint>}
      <ol className={css.questions}>
        {found.slice(page * IN_A_PAGE, (page + 1) * IN_A_PAGE).map(([place, written]) => (
          <li key={itemOf(written)} aria-label={text.numbered(place + 1)}>
            <header>
              <b>{place + 1}</b> <small>{text.kinds[written.kind].name}</small>
              {actionsOf?.(written, place)}
            </header>
            <Seen written={written} among={among} place={place} />
            {[...notesOn(written)].map((note) => (
              <Caution key={note} className={css.note} data-only="screen">
                {note}
              </Caution>
            ))}
          </li>
        ))}
      </ol>
    </section>
  )
}
