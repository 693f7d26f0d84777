// biome-ignore-all lint/a11y/useKeyWithClickEvents: the filters lead the keyboard to the same, without a thousand stops
import {
  type Column,
  ENOUGH,
  type Line,
  pagesOf,
  percentOf,
  reportText,
  type SkillStanding,
  standingsTable,
} from '@fliperama/classroom'
import { type ReactNode, useState } from 'react'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, Hint } from '../parts/index.ts'
import type { Scope } from './scope.tsx'
import css from './skill-table.module.css'
import { Mark, StandingPopup } from './standing.tsx'
import { CsvButton, Scroll } from './table-card.tsx'
import { text } from './text.ts'

/** As many as fit across an A4 page. */
const MOST_COLUMNS = 30
/** Up to this many, the titles have room to lie flat. */
const FLAT_TITLES = 9
const HARD = { percent: 70, ofClass: 0.75, named: 3 }

type Chosen = { line: Line; column: Column; own: SkillStanding }

/** A skill that the coach gave to only some pupils says nothing of the class. */
function isHard(column: Column, lines: Line[]): boolean {
  const played = lines.filter(({ tries }) => tries > 0)
  const answered = played.filter(({ standings }) => standings.has(column.id))
  const isOfClass =
    column.tries >= ENOUGH.overall && answered.length >= played.length * HARD.ofClass
  return isOfClass && percentOf(column) < HARD.percent
}

interface PartProps {
  scope: Scope
  label: string
  columns: Column[]
  onChoose(chosen: Chosen): void
}

function Part({ scope, label, columns, onChoose }: PartProps): ReactNode {
  const { lines } = scope.report
  const kept = useParameters()

  const narrowTo = (part: Record<string, string | undefined>): void =>
    location.assign(hrefs.report(scope.schoolClass.id, { ...kept, ...part }))

  return (
    <Scroll>
      <table className={css.table} aria-label={label} data-flat={columns.length <= FLAT_TITLES}>
        <thead>
          <tr>
            <th scope="col">{text.pupil}</th>
            {columns.map(({ id, title, bncc }) => (
              <th
                key={id}
                scope="col"
                title={[title, ...bncc].join(' · ')}
                onClick={() => narrowTo({ skill: id })}
              >
                <div>
                  <span>{title}</span> <small>{bncc.join(' ')}</small>
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.pupil?.id ?? ''}>
              <th
                scope="row"
                title={line.label}
                onClick={() => narrowTo({ pupil: line.pupil?.id })}
              >
                {line.label}
              </th>
              {columns.map((column) => {
                const own = line.standings.get(column.id)
                if (!own) return <td key={column.id} />
                const words = text.standing(own)
                return (
                  <td
                    key={column.id}
                    title={`${line.label} · ${column.title}\n${words}`}
                    onClick={() => onChoose({ line, column, own })}
                  >
                    <Mark {...own} name={words} />
                  </td>
                )
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{text.classAccuracy}</th>
            {columns.map((column) => (
              <td key={column.id} title={text.share(column)} data-hard={isHard(column, lines)}>
                {column.tries < ENOUGH.overall ? '–' : percentOf(column)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Scroll>
  )
}

/** Every pupil by every skill. */
export function SkillTable({ scope, about }: { scope: Scope; about: string }): ReactNode {
  const { report } = scope
  const [chosen, setChosen] = useState<Chosen>()
  const parts = Math.ceil(report.skills.length / MOST_COLUMNS)
  const hardest = report.skills
    .filter((column) => isHard(column, report.lines))
    .sort((one, other) => percentOf(one) - percentOf(other))
    .slice(0, HARD.named)
  return (
    <Card
      title={text.standings}
      className={css.card}
      actions={
        <CsvButton title={text.standings} about={about} table={() => standingsTable(report)} />
      }
    >
      {hardest.length > 0 && <p>{text.hardest(hardest)}</p>}
      <ul className={css.legend}>
        {(['struggling', 'learning', 'mastered', 'few'] as const).map((standing) => (
          <li key={standing}>
            <Mark standing={standing} right={1} tries={2} /> {reportText.standings[standing]}
            {standing === 'few' && text.fewHow}
          </li>
        ))}
      </ul>
      {[...pagesOf(report.skills, Math.ceil(report.skills.length / parts))].map((columns, part) => (
        <Part
          key={columns[0]?.id}
          scope={scope}
          label={part === 0 ? text.standings : `${text.standings} (${part + 1})`}
          columns={columns}
          onChoose={setChosen}
        />
      ))}
      <Hint>
        {text.standingsHow} <span data-only="screen">{text.standingsTap}</span>
      </Hint>
      {chosen && <StandingPopup scope={scope} {...chosen} onClose={() => setChosen(undefined)} />}
    </Card>
  )
}
