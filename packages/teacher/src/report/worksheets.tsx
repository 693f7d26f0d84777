import {
  type Focus,
  focusOn,
  isUnknownSet,
  type Line,
  needText,
  worksheetFor,
} from '@fliperama/classroom'
import { setById, skillById } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useMemo } from 'react'
import type { ClassProps } from '../classes/class-frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import { Banner, Hint, TextLink, Waiting } from '../parts/index.ts'
import { type Scope, ScopedPage } from './scope.tsx'
import { Key, Paper } from './sheet.tsx'
import { text } from './text.ts'
import { useSkills } from './use-skills.tsx'

/** For a pupil whose need is not known: what most of the class is working on, or the start of the game's course. */
function usualFocus({ report, game, games }: Scope): Focus | undefined {
  const largest = [...report.groups].sort((one, other) => other.lines.length - one.lines.length)
  const known = largest.find(({ focus }) => focus)?.focus
  const played = report.lines.flatMap(({ standings }) => [...standings.values()])
  const first = games.get(game?.id ?? '')?.subject?.course[0]
  return (
    known ??
    played.find(({ focus }) => focus)?.focus ??
    (first && { ...first, skill: '', game: game?.id })
  )
}

/** A group's sheets are on its need, a skill's on that skill, and any others on each pupil's need. */
function plansOf(scope: Scope, groupKey?: string): { line: Line; focus: Focus }[] {
  const { report, line: only, skill } = scope
  const group = report.groups.find(({ key }) => key === groupKey)
  const chosen = isUnknownSet(skill ?? '') ? undefined : skillById(skill ?? '')
  const usual = chosen ? focusOn(chosen) : usualFocus(scope)
  return (group?.lines ?? report.lines)
    .filter((line) => line.pupil && (!only || line === only))
    .flatMap((line) => {
      const own = skill ? line.standings.get(skill)?.focus : line.need?.focus
      const focus = group?.focus ?? own ?? usual
      return focus ? { line, focus } : []
    })
}

function Pages({ scope, plans }: { scope: Scope; plans: ReturnType<typeof plansOf> }): ReactNode {
  const { schoolClass, games } = scope
  const sheets = plans.flatMap(({ line, focus }) => {
    const sheet = worksheetFor(line, focus, games)
    return sheet ? { id: line.pupil?.id, label: line.label, title: focus.title, sheet } : []
  })
  if (sheets.length === 0) return null
  return (
    <div data-pages>
      {/* A sheet says nothing of level or group: pupils read each other's. */}
      {sheets.map(({ id, label, sheet }) => (
        <Paper
          key={id}
          label={label}
          heading={`${text.sheetTitle}: ${label}`}
          byline={schoolClass.name}
          sheet={sheet}
        />
      ))}
      <Key about={schoolClass.name} sheets={sheets} />
    </div>
  )
}

function Sheets(scope: Scope): ReactNode {
  const { schoolClass, report, line } = scope
  const { group: key, ...kept } = useParameters()
  const group = report.groups.find((one) => one.key === key)
  const set = setById(group?.focus?.skill ?? scope.skill ?? '')
  const plans = useMemo(() => plansOf(scope, key), [scope, key])
  const { loading, problem } = useSkills(
    plans.flatMap(({ focus }) => (focus.game ? [] : focus.skill)),
  )
  if (schoolClass.pupils.length === 0) return <p>{text.noPupils}</p>
  if (isUnknownSet(scope.skill ?? '')) return <p>{text.unknownSet}</p>
  if (plans.length === 0) return <p>{text.chooseSkill}</p>
  return (
    <>
      {problem}
      {group && !line && (
        <Banner tone="done" data-only="screen">
          <p>{text.onlyGroup(needText(group), plans.length)}</p>
          <Button label={text.everyone} href={hrefs.worksheets(schoolClass.id, kept)} />
        </Banner>
      )}
      <Hint data-only="screen">
        {set ? text.setSheetsLead : text.sheetsLead}{' '}
        {set && <TextLink href={hrefs.setSheet(set.id)}>{text.sameSheet}</TextLink>}
      </Hint>
      {loading ? <Waiting /> : <Pages scope={scope} plans={plans} />}
    </>
  )
}

export const Worksheets = (props: ClassProps): ReactNode => (
  <ScopedPage {...props} tab="worksheets" byPupil Content={Sheets} />
)
