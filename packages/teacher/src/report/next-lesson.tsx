import { adviceFor, type Group, needText, reachOf } from '@fliperama/classroom'
import { isSetId, skillById } from '@fliperama/curriculum'
import { playHref } from '@fliperama/hosts'
import { Button } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { Qr } from '../activities/qr.tsx'
import type { ClassProps } from '../classes/class-frame.tsx'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, Columns, Hint, TextLink } from '../parts/index.ts'
import { useLinkAddress } from '../teacher-data.ts'
import css from './needs.module.css'
import { NeedTitle, skillsBehind } from './needs.tsx'
import { gameFor, Practise } from './practise.tsx'
import { NoResults } from './report-page.tsx'
import { type Scope, ScopedPage } from './scope.tsx'
import { text } from './text.ts'
import { useSkills } from './use-skills.tsx'

function GroupCard({ scope, group }: { scope: Scope; group: Group }): ReactNode {
  const { kind, focus, lines, key } = group
  const address = useLinkAddress()
  const kept = useParameters()
  const title = needText(group)
  const codes = focus && !focus.game ? (skillById(focus.skill)?.bncc ?? []) : []
  return (
    <Card
      title={title}
      header={<NeedTitle need={group} as="h2" />}
      className={css.group}
      data-need={kind}
    >
      {kind === 'check' && <Hint>{text.checkWhy}</Hint>}
      <p>{adviceFor(group)}</p>
      <h3>
        {text.size(lines.length)} <small>{codes.join(' ')}</small>
      </h3>
      <ul>
        {lines.map(({ pupil, label, need }) => (
          <li key={pupil?.id}>
            <TextLink href={hrefs.report(scope.schoolClass.id, { ...kept, pupil: pupil?.id })}>
              {label}
            </TextLink>{' '}
            <small>{need && text.evidence(need)}</small>
          </li>
        ))}
      </ul>
      {/* A set's link holds its questions, and is made on the activity's page. */}
      {focus && !isSetId(focus.skill) && reachOf(address) !== 'here' && (
        <div data-only="paper">
          <Qr className={css.qr} link={address + playHref(gameFor(focus, scope), focus.query)} />
        </div>
      )}
      {focus ? (
        <Practise main scope={scope} focus={focus} about={title} sheets={{ group: key }} />
      ) : (
        <Button label={text.chooseActivity} href={hrefs.activities} />
      )}
    </Card>
  )
}

function Groups(scope: Scope): ReactNode {
  const { groups, matches } = scope.report
  const { problem } = useSkills(skillsBehind(groups))
  if (matches === 0) return <NoResults classId={scope.schoolClass.id} />
  return (
    <>
      {problem}
      <Hint>{text.groupsLead}</Hint>
      <Columns>
        {groups.map((group) => (
          <GroupCard key={group.key} scope={scope} group={group} />
        ))}
      </Columns>
    </>
  )
}

export const NextLesson = (props: ClassProps): ReactNode => (
  <ScopedPage {...props} tab="nextLesson" Content={Groups} />
)
