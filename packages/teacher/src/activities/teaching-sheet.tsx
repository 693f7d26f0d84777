import { isSetId, type Skill, skillsOf } from '@fliperama/curriculum'
import type { ReactNode } from 'react'
import { Card, Hint, PrintButton } from '../parts/index.ts'
import { useQuestions } from '../shelf/use-questions.ts'
import type { Plan } from './plan.ts'
import css from './teaching-sheet.module.css'
import { text } from './text.ts'
import { choiceOf } from './training.ts'

/** What to do with pupils who miss each skill that the teacher ticked. */
function Advice({ skills }: { skills: Skill[] }): ReactNode {
  const { data: loaded } = useQuestions(skills)
  return (
    loaded && (
      <>
        <h3>{text.advice}</h3>
        {skills.map(({ id, title }, index) => (
          <p key={id}>
            {skills.length > 1 && <b>{title}. </b>}
            {loaded[index]?.advice}
          </p>
        ))}
      </>
    )
  )
}

function Codes({ codes }: { codes: { code: string; skill: string }[] }): ReactNode {
  return (
    <>
      <h3>{text.bncc}</h3>
      <ul>
        {codes.map(({ code, skill }) => (
          <li key={code}>
            <b>{code}</b> <span>{skill}</span>
          </li>
        ))}
      </ul>
      <Hint>{codes.length > 0 ? text.bnccCredit : text.noBncc}</Hint>
    </>
  )
}

export function TeachingSheet({ plan }: { plan: Plan }): ReactNode {
  const { sheet } = plan
  const choice = choiceOf(plan)
  const skills = sheet?.bncc?.(plan.settings, plan.view) ?? []
  const isOwn = choice && skillsOf(choice).every(({ id }) => isSetId(id))
  const general =
    (choice?.placement && text.placementSheet) ||
    (isOwn && text.setsSheet) ||
    (plan.anyGame && text.anyGameSheet)
  const { practises, plan: steps = [] } = general || (sheet ?? { practises: plan.game.practises })
  return (
    <Card title={text.sheet} className={css.teachingSheet} actions={<PrintButton />}>
      <h3>{text.practises}</h3>
      <p>{practises}</p>
      {sheet && (
        <>
          {!isOwn && <Codes codes={skills} />}
          {choice?.skills && <Advice skills={skillsOf(choice)} />}
          <h3>{text.plan(steps.reduce((sum, { minutes }) => sum + minutes, 0))}</h3>
          <ol>
            {steps.map(({ minutes, step }) => (
              <li key={step}>
                <b>{text.minutes(minutes)}</b> <span>{step}</span>
              </li>
            ))}
          </ol>
        </>
      )}
    </Card>
  )
}
