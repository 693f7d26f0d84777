import { today, type View } from '@fliperama/cabinet'
import { games as catalog } from '@fliperama/catalog'
import {
  dayOf,
  type Games,
  type Line,
  type Report,
  reportOn,
  type SetSummary,
  setsAnsweredIn,
} from '@fliperama/classroom'
import { SKILLS, skillById } from '@fliperama/curriculum'
import type { Game } from '@fliperama/game-loop'
import { replaceAddress } from '@fliperama/ui'
import { useQuery } from '@tanstack/react-query'
import { type ComponentType, type ReactNode, useMemo } from 'react'
import { ClassFrame, type ClassProps } from '../classes/class-frame.tsx'
import { gameOf } from '../games.ts'
import { hrefs, useParameters } from '../hrefs.ts'
import { Field, PrintButton, pupilOptions, Row, Select, Waiting } from '../parts/index.ts'
import { useSets } from '../sets/use-sets.ts'
import { useListedSets, useTeacherData } from '../teacher-data.ts'
import { datesText, isoDate } from '../text.ts'
import { Misdated } from './edit-result.tsx'
import css from './scope.module.css'
import { text } from './text.ts'
import { useGames } from './use-skills.tsx'

/** What a report is about. */
export interface Scope extends ClassProps {
  report: Report
  games: Games
  /** These three are absent unless the teacher chose one. */
  game?: Game<View>
  skill?: string
  line?: Line
}

const DAYS_BACK = new Map([
  ['today', 0],
  ['week', 6],
  ['month', 29],
])
const LAST_DAY = Number.POSITIVE_INFINITY

function daysOf(chosen: Record<string, string | undefined>): [number, number] {
  const { period = '', from = '', to = '' } = chosen
  const back = DAYS_BACK.get(period)
  if (back !== undefined) return [today() - back, today()]
  const [first, last] =
    period === 'dates' ? [dayOf(from) || 0, dayOf(to) || LAST_DAY] : [0, LAST_DAY]
  return [Math.min(first, last), Math.max(first, last)]
}

interface Props extends ClassProps {
  tab: 'report' | 'nextLesson' | 'worksheets'
  /** Whether one pupil can be chosen. */
  byPupil?: boolean
}

/** Those that the class has answered. A worksheet may be of any other too. */
function skillOptions(
  { report, skill }: Scope,
  tab: Props['tab'],
  sets: SetSummary[],
): [string, string][] {
  const others = tab === 'worksheets' ? SKILLS : SKILLS.filter(({ id }) => id === skill)
  const titles = new Map(report.answered.map(({ id, title }) => [id, title]))
  for (const { id, title } of sets) if (tab === 'worksheets' || id === skill) titles.set(id, title)
  for (const { id, title, years } of others)
    if (!titles.has(id)) titles.set(id, text.ofYear(years[0], title))
  if (skill && !titles.has(skill)) titles.set(skill, skill)
  return [['', tab === 'worksheets' ? text.neededSkill : text.allSkills], ...titles]
}

function Filters({ scope, tab, byPupil }: Props & { scope: Scope }): ReactNode {
  const { schoolClass, report, line, game, skill } = scope
  const chosen = useParameters()
  const sets = useListedSets()
  const [first, last] = [report.results[0], report.results[report.results.length - 1]]
  const title = [
    line?.label,
    skill && (report.skills[0] ?? skillById(skill))?.title,
    game?.title,
    first && last && datesText(first.day, last.day),
  ]
  // A group is of the filters that it was chosen under.
  const choose = (part: Record<string, string>): void =>
    replaceAddress(hrefs[tab](schoolClass.id, { ...chosen, group: '', ...part }))
  const choosePeriod = (period: string): void =>
    choose(
      period === 'dates'
        ? { period, from: isoDate(today() - 29), to: isoDate(today()) }
        : { period, from: '', to: '' },
    )

  return (
    <>
      <Row data-only="screen" className={css.filters}>
        {byPupil && (
          <Select
            label={text.pupil}
            value={line?.pupil?.id ?? ''}
            onChange={(pupil) => choose({ pupil })}
            options={[['', text.everyone], ...pupilOptions(schoolClass.pupils)]}
          />
        )}
        <Select
          label={text.skill}
          value={skill ?? ''}
          onChange={(id) => choose({ skill: id })}
          options={skillOptions(scope, tab, sets)}
        />
        <Select
          label={text.game}
          value={game?.id ?? ''}
          onChange={(id) => choose({ game: id })}
          options={[
            ['', text.allGames],
            ...catalog.map((one): [string, string] => [one.id, one.title]),
          ]}
        />
        <Select
          label={text.period}
          value={chosen.period ?? 'all'}
          onChange={choosePeriod}
          options={Object.entries(text.periods)}
        />
        {chosen.period === 'dates' &&
          (['from', 'to'] as const).map((end) => (
            <Field
              key={end}
              label={text[end]}
              type="date"
              value={chosen[end] ?? ''}
              onChange={(date) => choose({ [end]: date })}
            />
          ))}
        <PrintButton look="main" />
      </Row>
      <p data-only="paper" className={css.title}>
        {title.filter(Boolean).join(' · ')}
      </p>
    </>
  )
}

/** A tab about the class's results. The choices of pupil, skill, game and period live in the address. */
export function ScopedPage(props: Props & { Content: ComponentType<Scope> }): ReactNode {
  const { schoolClass, tab, byPupil, Content } = props
  const { gradebook } = useTeacherData()
  const games = useGames()
  const chosen = useParameters()
  const { data: all, error } = useQuery({
    queryKey: ['gradebook', 'results', schoolClass.id],
    queryFn: () => gradebook.results(schoolClass.id),
  })

  const answered = useMemo(() => setsAnsweredIn(all ?? []), [all])
  const { sets, error: setsError } = useSets([...answered, chosen.skill ?? ''])

  const scope = useMemo((): Scope | undefined => {
    if (!all || !sets) return undefined
    const [from, to] = daysOf(chosen)
    const [game, skill] = [gameOf(chosen.game), chosen.skill || undefined]
    const pupil = schoolClass.pupils.find(({ id }) => byPupil && id === chosen.pupil)
    const history = all.filter(({ day, pupilId }) => day <= to && (!pupil || pupilId === pupil.id))
    const report = reportOn(schoolClass.pupils, history, games, { from, game: game?.id, skill })
    const line = pupil && report.lines.find((one) => one.pupil?.id === pupil.id)
    return { schoolClass, report, games, game, skill, line }
  }, [all, sets, chosen, byPupil, schoolClass, games])

  return (
    <ClassFrame schoolClass={schoolClass} tab={tab}>
      {all && <Misdated results={all} />}
      {scope && <Filters {...props} scope={scope} />}
      {scope ? <Content {...scope} /> : <Waiting error={error ?? setsError} />}
    </ClassFrame>
  )
}
