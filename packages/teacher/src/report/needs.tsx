import { adviceFor, type Line, type Need, needText, reportText } from '@fliperama/classroom'
import { Button } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { hrefs, useParameters } from '../hrefs.ts'
import { Card, Hint } from '../parts/index.ts'
import css from './needs.module.css'
import { Practise } from './practise.tsx'
import type { Scope } from './scope.tsx'
import { text } from './text.ts'
import { useSkills } from './use-skills.tsx'

const GROUPS_SHOWN = 4

/** The skills whose advice these needs show. */
export const skillsBehind = (needs: Need[]): string[] =>
  needs.flatMap(({ kind, focus }) =>
    focus && !focus.advice && kind !== 'advance' ? focus.skill : [],
  )

export function NeedTitle({ need, as: Heading }: { need: Need; as: 'h2' | 'h3' }): ReactNode {
  return (
    <Heading className={css.title}>
      <span>{reportText.needs[need.kind]}</span> {need.focus?.title}
    </Heading>
  )
}

/** The most urgent groups, one to a line. */
export function ClassNeeds({ scope }: { scope: Scope }): ReactNode {
  const { groups } = scope.report
  const href = hrefs.nextLesson(scope.schoolClass.id, useParameters())
  if (!groups.some(({ focus }) => focus)) return null
  const shown = groups.slice(0, GROUPS_SHOWN)
  return (
    <Card title={text.needs} actions={<Button label={text.allGroups(groups.length)} href={href} />}>
      <ul className={css.needs}>
        {shown.map((group) => {
          const { key, kind, focus, lines } = group
          const held = [...new Set(lines.flatMap(({ need }) => need?.holdsBack ?? []))]
          return (
            focus && (
              <li key={key} data-need={kind}>
                <div>
                  <NeedTitle need={group} as="h3" />
                  <p>{lines.map(({ label }) => label).join(', ')}</p>
                  {held.length > 0 && <Hint>{text.holdsBack(held)}</Hint>}
                </div>
                <Practise
                  scope={scope}
                  focus={focus}
                  about={needText(group)}
                  sheets={{ group: key }}
                />
              </li>
            )
          )
        })}
      </ul>
      {shown.some(({ kind }) => kind === 'check') && <Hint>{text.checkHow}</Hint>}
    </Card>
  )
}

export function PupilNeed({ scope, line }: { scope: Scope; line: Line }): ReactNode {
  const { need, pupil } = line
  const { problem } = useSkills(skillsBehind(need ? [need] : []))
  if (!need?.focus) return null
  const title = needText(need)
  const group = scope.report.groups.find(({ lines }) => lines.includes(line))?.key
  return (
    <Card
      title={title}
      header={<NeedTitle need={need} as="h2" />}
      className={css.group}
      data-need={need.kind}
    >
      {need.holdsBack && <Hint>{text.holdsBack([need.holdsBack])}</Hint>}
      {need.kind === 'check' && <Hint>{text.checkWhy}</Hint>}
      {problem || <p>{adviceFor(need)}</p>}
      <Practise
        main
        scope={scope}
        focus={need.focus}
        about={title}
        sheets={{ pupil: pupil?.id, group }}
      />
    </Card>
  )
}
