import {
  byCause,
  mistakesOf,
  mistakesTable,
  RECENT_MISSES,
  someOf,
  whoMade,
} from '@fliperama/classroom'
import { isSetId } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useMemo, useState } from 'react'
import { Card, Hint, Waiting } from '../parts/index.ts'
import { Answer } from './answer.tsx'
import { Example } from './example.tsx'
import css from './mistakes.module.css'
import type { Scope } from './scope.tsx'
import { CsvButton, Grid } from './table-card.tsx'
import { text } from './text.ts'
import { useSkills } from './use-skills.tsx'

const FIRST_SHOWN = 6

function Causes({ scope, about, missing }: Props & { missing: string }): ReactNode {
  const { report, games } = scope
  const [shown, setShown] = useState(FIRST_SHOWN)
  const { misses, causes } = useMemo(() => {
    const ids = missing.split(' ')
    const readable = report.misses.filter(({ skill }) => !ids.includes(skill))
    // A set's mistakes have no causes to count, and are shown question by question.
    const recent = readable.filter(({ skill }) => !isSetId(skill)).slice(-RECENT_MISSES)
    return { misses: readable, causes: byCause(mistakesOf(recent, games)) }
  }, [report, games, missing])
  if (causes.length === 0) return null
  const rows = causes.slice(0, shown).map((mistake) => [
    <div key="cause" className={css.cause}>
      {mistake.cause || text.noCause} <small>{mistake.skill}</small>
    </div>,
    mistake.misses.length,
    <div key="who" className={css.who}>
      {someOf(whoMade(mistake, report))}
    </div>,
    <Example key="example" {...mistake} />,
    mistake.drawnGiven ? <Answer key="given" drawn={mistake.drawnGiven} /> : mistake.given,
    mistake.drawnRight ? <Answer key="right" drawn={mistake.drawnRight} /> : mistake.answer,
  ])
  const table = () => mistakesTable(mistakesOf(misses, games), report)
  return (
    <Card
      title={text.mistakes}
      actions={<CsvButton title={text.mistakes} about={about} table={table} />}
    >
      <Grid
        label={text.mistakes}
        columns={text.mistakeColumns}
        numeric={[false, true, false, false, false, false]}
        rows={rows}
        stacks
      />
      {shown < causes.length && (
        <Button label={text.showMore} onClick={() => setShown(shown * 3)} />
      )}
      <Hint>
        {text.causesNote} {misses.length > RECENT_MISSES && text.onlyRecent}
      </Hint>
    </Card>
  )
}

interface Props {
  scope: Scope
  about: string
}

/** The commonest mistakes, by skill and cause. Only this part of the report waits for a download. */
export function Mistakes(props: Props): ReactNode {
  const missed = props.scope.report.skills.filter(({ right, tries }) => right < tries)
  const { missing, loading, problem } = useSkills(missed.map(({ id }) => id))
  if (loading) return <Waiting />
  return (
    <>
      {problem}
      <Causes {...props} missing={missing.join(' ')} />
    </>
  )
}
