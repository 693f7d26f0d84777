import {
  type Column,
  isUnknownSet,
  type QuestionLine,
  questionLinesOf,
  questionsTable,
  reportText,
} from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import { type ReactNode, useMemo, useState } from 'react'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, Caution, Done, Hint } from '../parts/index.ts'
import css from './by-question.module.css'
import { Example } from './example.tsx'
import type { Scope } from './scope.tsx'
import { CsvButton, Grid } from './table-card.tsx'
import { text } from './text.ts'

const FIRST_SHOWN = 10

function Missed({ line: { missedBy, pupils } }: { line: QuestionLine }): ReactNode {
  if (pupils === 0) return <small>{text.notAsked}</small>
  return (
    <div className={css.missed}>
      <span>{text.share({ right: missedBy.length, tries: pupils })}</span>
      <i>
        <i style={{ width: `${(missedBy.length * 100) / pupils}%` }} />
      </i>
    </div>
  )
}

function Who({ line: { missedBy } }: { line: QuestionLine }): ReactNode {
  const named = (hasLearnt: boolean): string =>
    missedBy.flatMap((one) => (one.hasLearnt === hasLearnt ? one.label : [])).join(', ')
  return (
    <div className={css.who}>
      {named(false)} {named(true) && <small>{text.learnt(named(true))}</small>}
    </div>
  )
}

/** On a pupil's page there is nobody to count or to name. */
function cellsOf(line: QuestionLine, isPupil: boolean): ReactNode[] {
  const { number, rebuilt, answer, commonest, missedBy } = line
  const asked = (
    <div key="question" className={css.question}>
      <Example {...line} /> {rebuilt && !number && <small>{reportText.retired}</small>}
    </div>
  )
  const right = answer && (
    <div key="right" className={css.answer}>
      {answer}
    </div>
  )
  const wrong = commonest && (
    <div key="wrong" className={css.answer}>
      {commonest.given} <small>{text.commonestNote(commonest)}</small>
    </div>
  )
  if (isPupil) return [asked, right, line.tries > 0 ? text.share(line) : text.notAsked, wrong]
  const who = missedBy.length > 0 && <Who key="who" line={line} />
  return [asked, right, <Missed key="missed" line={line} />, wrong, who]
}

interface Props {
  scope: Scope
  /** Of one of the teacher's sets. */
  column: Column
  about: string
}

/** The questions that were missed, the worst first. The others are a click away. */
export function ByQuestion({ scope, column: { id, title }, about }: Props): ReactNode {
  const { report, line: pupil, schoolClass } = scope
  const kept = useParameters()
  const [isWhole, setWhole] = useState(false)
  const lines = useMemo(() => questionLinesOf(report, id), [report, id])
  const missed = lines.filter(({ missedBy }) => missedBy.length > 0)
  const shown = isWhole ? lines : missed.slice(0, FIRST_SHOWN)
  const name = text.byQuestion(title)
  const columns = pupil ? text.pupilQuestionColumns : text.questionColumns
  return (
    <Card
      title={name}
      actions={
        <>
          {!isUnknownSet(id) && (
            <Button
              icon="print"
              label={text.sheets}
              name={`${text.sheets}: ${title}`}
              href={hrefs.worksheets(schoolClass.id, { ...kept, skill: id })}
            />
          )}
          <CsvButton title={name} about={about} table={() => questionsTable(title, lines)} />
        </>
      }
    >
      {isUnknownSet(id) && <Caution>{text.unknownSet}</Caution>}
      {missed.length === 0 ? (
        <Done>{text.noMistakes}</Done>
      ) : (
        <p>{text.missedOf(missed.length, lines.filter(({ tries }) => tries > 0).length)}</p>
      )}
      {shown.length > 0 && (
        <Grid
          label={name}
          columns={columns}
          numeric={columns.map(() => false)}
          rows={shown.map((line) => cellsOf(line, Boolean(pupil)))}
          stacks
        />
      )}
      {shown.length < lines.length && (
        <Button
          label={text.showAll(lines.length)}
          name={`${text.showAll(lines.length)}: ${title}`}
          onClick={() => setWhole(true)}
        />
      )}
      {shown.some(({ rebuilt, number }) => rebuilt && !number) && <Hint>{text.retiredNote}</Hint>}
    </Card>
  )
}
