import { sheetOfSet } from '@fliperama/classroom'
import type { QuestionSet } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useMemo } from 'react'
import { Frame } from '../frame.tsx'
import { hrefs } from '../hrefs.ts'
import { Hint, PrintButton, Row, Waiting } from '../parts/index.ts'
import { useSetsIn } from '../sets/use-sets.ts'
import { Key, Paper } from './sheet.tsx'
import { text } from './text.ts'
import css from './worksheets.module.css'

function Pages({ set }: { set: QuestionSet }): ReactNode {
  const sheet = useMemo(() => sheetOfSet(set), [set])
  return (
    <div data-pages className={css.wholeSet}>
      <Paper label={set.title} heading={set.title} byline={text.nameLine} sheet={sheet} />
      <Key about={set.title} sheets={[{ sheet }]} />
    </div>
  )
}

/** All of a set's questions, as one sheet to copy for a class. It needs no class and no results. */
export function SetSheet({ setId }: { setId: string }): ReactNode {
  const { sets: [set] = [], error } = useSetsIn(`skills=${setId}`)
  return (
    <Frame title={text.setSheet} section="sets" printsBare>
      <Row data-only="screen">
        {set && <PrintButton look="main" />}
        <Button label={text.backToSet} href={set ? hrefs.set(setId) : hrefs.sets()} />
      </Row>
      <Hint data-only="screen">{text.setSheetLead}</Hint>
      {set ? <Pages set={set} /> : <Waiting error={error} />}
    </Frame>
  )
}
