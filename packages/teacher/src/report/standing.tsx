import {
  adviceFor,
  type Column,
  focusOn,
  type Line,
  reportText,
  type SkillStanding,
  standingsTable,
} from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { Card, Caution, Hint, Popup, Row } from '../parts/index.ts'
import { text as shared } from '../text.ts'
import { skillsBehind } from './needs.tsx'
import { Practise } from './practise.tsx'
import type { Scope } from './scope.tsx'
import css from './standing.module.css'
import { CsvButton, Grid } from './table-card.tsx'
import { text } from './text.ts'
import { useSkills } from './use-skills.tsx'

type MarkProps = Pick<SkillStanding, 'standing' | 'right' | 'tries'> & { name?: string }

/** Each standing has its own shape, so it reads without colour. Too few answers show as they are. */
export function Mark({ standing, right, tries, name }: MarkProps): ReactNode {
  return (
    <span
      className={css.mark}
      data-standing={standing}
      data-missed={right < tries}
      role="img"
      aria-label={name}
      aria-hidden={!name}
    >
      {standing === 'few' && `${right}/${tries}`}
    </span>
  )
}

interface Props {
  scope: Scope
  line: Line
  column: Column
  own: SkillStanding
}

function PractiseSkill({ scope, line, column, own, main }: Props & { main?: boolean }): ReactNode {
  const sheets = { pupil: line.pupil?.id, skill: column.id }
  return (
    own.focus && (
      <Practise main={main} scope={scope} focus={own.focus} about={column.title} sheets={sheets} />
    )
  )
}

/** One cell of the class's table, in full. */
export function StandingPopup({ onClose, ...props }: Props & { onClose(): void }): ReactNode {
  const { scope, line, column, own } = props
  const need = { kind: 'reinforce', focus: own.focus, evidence: own } as const
  const needs = own.standing === 'struggling' ? [need] : []
  const { problem } = useSkills(skillsBehind(needs))
  const gap = own.gap && focusOn(own.gap)
  return (
    <Popup title={line.label} onClose={onClose}>
      <h3>
        {column.title} <small>{column.bncc.join(' ')}</small>
      </h3>
      <p>
        <Mark {...own} /> {text.standing(own)} {own.standing === 'few' && text.guesses[own.likely]}
      </p>
      {problem || needs.map((one) => <p key={one.kind}>{adviceFor(one)}</p>)}
      <PractiseSkill {...props} main={!gap} />
      {gap && (
        <Caution className={css.gap}>
          <p>{text.gap(gap.title)}</p>
          <Practise
            main
            scope={scope}
            focus={gap}
            about={gap.title}
            sheets={{ pupil: line.pupil?.id, skill: gap.skill }}
          />
        </Caution>
      )}
      <Row>
        <Button focus label={shared.close} onClick={onClose} />
      </Row>
    </Popup>
  )
}

/** One pupil's row of the class's table. */
export function PupilSkills(props: { scope: Scope; line: Line; about: string }): ReactNode {
  const { scope, line, about } = props
  const rows = scope.report.skills.flatMap((column) => {
    const own = line.standings.get(column.id)
    if (!own) return []
    const cells = [
      <div key="skill" className={css.skill}>
        {column.title} <small>{column.bncc.join(' ')}</small>
      </div>,
      <div key="standing" className={css.standing}>
        <Mark {...own} /> {reportText.standings[own.standing]}
      </div>,
      text.share(own),
      own.level,
      own.gap?.title,
      <div key="practise" className={css.practise}>
        <PractiseSkill scope={scope} line={line} column={column} own={own} />
      </div>,
    ]
    return [cells]
  })
  return (
    <Card
      title={text.pupilSkills}
      actions={
        <CsvButton
          title={text.pupilSkills}
          about={about}
          table={() => standingsTable(scope.report)}
        />
      }
    >
      <Grid
        label={text.pupilSkills}
        columns={text.pupilSkillColumns}
        numeric={[false, false, true, true, false, false]}
        rows={rows}
        stacks
      />
      <Hint>{text.standingsHow}</Hint>
    </Card>
  )
}
