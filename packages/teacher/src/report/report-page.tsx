import { ENOUGH, pupilsTable, type Report, secondsOf, skillsTable } from '@fliperama/classroom'
import { isSetId } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useEffect } from 'react'
import type { ClassProps } from '../classes/class-frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, Caution, Done, Halves, Hint, Row } from '../parts/index.ts'
import { ByQuestion } from './by-question.tsx'
import { HeatMap } from './heat-map.tsx'
import { Matches } from './matches.tsx'
import { Mistakes } from './mistakes.tsx'
import { ClassNeeds, PupilNeed } from './needs.tsx'
import { Progress } from './progress.tsx'
import css from './report-page.module.css'
import { type Scope, ScopedPage } from './scope.tsx'
import { SkillTable } from './skill-table.tsx'
import { PupilSkills } from './standing.tsx'
import { TableCard } from './table-card.tsx'
import { text } from './text.ts'

const SKILLS_SHOWN = 6
const NAME_COLUMN = 1

function Tiles({ report, ofClass }: { report: Report; ofClass: boolean }): ReactNode {
  const { tries, typed, ticks, matches, lines } = report
  const pupils = lines.filter(({ pupil }) => pupil)
  const players = pupils.filter((line) => line.matches > 0).length
  const standings = pupils.map((line) => [...line.standings.values()].map((one) => one.standing))
  const judged = standings.flat().filter((standing) => standing !== 'few')
  const struggling = (ofClass ? standings : judged.map((one) => [one])).filter((own) =>
    own.includes('struggling'),
  )
  const tiles = [
    [
      text.struggling,
      judged.length === 0 ? text.few : struggling.length,
      text.strugglingNote(ofClass, struggling.length),
    ],
    [
      text.accuracy,
      tries < ENOUGH.overall ? text.few : text.percent(report),
      text.accuracyNote(report, typed),
    ],
    [
      text.speed,
      ticks === undefined ? text.few : text.seconds(secondsOf(ticks)),
      text.speedNote(report.timed === 'typed'),
    ],
    [
      text.matches,
      text.grouped(matches),
      ofClass && pupils.length > 0 ? text.matchesNote(players, pupils.length) : '',
    ],
  ] as const
  return (
    <dl className={css.tiles}>
      {tiles.map(([label, value, note]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b data-few={value === text.few}>{value}</b> <small>{note}</small>
          </dd>
        </div>
      ))}
    </dl>
  )
}

function Results({ scope }: { scope: Scope }): ReactNode {
  const { schoolClass, report, games, line } = scope
  const { lines, maps, misses, timeline, tries } = report
  const played = [...new Set(report.results.map((result) => result.game))].map((id) =>
    games.get(id),
  )
  const onlyGame = played.length === 1 && played[0]?.title
  const about = [schoolClass.name, line?.pupil?.name, onlyGame].filter(Boolean).join(' ')
  const caveats = [
    played.some((one) => one?.trains) && text.adapts,
    ...played.map((one) => one?.subject?.caveat),
  ]
  const sets = report.skills.filter(({ id }) => isSetId(id))
  const kept = useParameters()

  function pupilHref(row: number, column: number): string | undefined {
    const pupil = lines[row]?.pupil?.id
    return pupil && column === NAME_COLUMN
      ? hrefs.report(schoolClass.id, { ...kept, pupil })
      : undefined
  }

  return (
    <>
      <Tiles report={report} ofClass={!line} />
      {tries > 0 && tries < ENOUGH.overall && <Caution>{text.tooLittle}</Caution>}
      {sets.map((column) => (
        <ByQuestion key={column.id} scope={scope} column={column} about={about} />
      ))}
      {line ? <PupilNeed scope={scope} line={line} /> : <ClassNeeds scope={scope} />}
      {tries > 0 && line && <PupilSkills scope={scope} line={line} about={about} />}
      {tries > 0 && !line && <SkillTable scope={scope} about={about} />}
      {misses.length > 0 && <Mistakes scope={scope} about={about} />}
      {sets.length < report.skills.length && misses.length === 0 && <Done>{text.noMistakes}</Done>}
      {tries > 0 && (
        <Halves className={css.figures}>
          {maps.map((map) => (
            <HeatMap key={map.skill} map={map} />
          ))}
          <Progress timeline={timeline} caveat={caveats.filter(Boolean).join(' ')} />
        </Halves>
      )}
      {!line && (
        <TableCard
          title={text.pupils}
          about={about}
          table={pupilsTable(report)}
          hrefAt={pupilHref}
        />
      )}
      <Matches scope={scope} />
      {tries > 0 && (
        <TableCard
          title={text.skills}
          about={about}
          table={skillsTable(report)}
          first={SKILLS_SHOWN}
        />
      )}
    </>
  )
}

export function NoResults({ classId }: { classId: string }): ReactNode {
  return (
    <Card title={text.noResults}>
      <p>{text.noResultsHow}</p>
      <Row data-only="screen">
        <Button label={text.projector} href={hrefs.projector(classId)} />
        <Button label={text.receive} href={hrefs.receive} />
      </Row>
    </Card>
  )
}

function Content(scope: Scope): ReactNode {
  // The links to a pupil or a skill are far down the class's page.
  const narrowed = `${scope.line?.pupil?.id ?? ''}${scope.skill ?? ''}`
  useEffect(() => {
    if (narrowed) window.scrollTo(0, 0)
  }, [narrowed])
  return (
    <>
      {scope.report.matches > 0 ? (
        <Results scope={scope} />
      ) : (
        <NoResults classId={scope.schoolClass.id} />
      )}
      <Hint>{text.practice}</Hint>
    </>
  )
}

export const ReportPage = (props: ClassProps): ReactNode => (
  <ScopedPage {...props} tab="report" byPupil Content={Content} />
)
