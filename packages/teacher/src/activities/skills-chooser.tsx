import { type Choice, skillsOf } from '@fliperama/curriculum'
import { Button } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Hint, Problem, Row, Select } from '../parts/index.ts'
import { SetsPopup } from '../sets/choosing.tsx'
import { text as setsText } from '../sets/text.ts'
import { ShelfPopup } from '../shelf/shelf-popup.tsx'
import { text as shelf } from '../shelf/text.ts'
import { useQuestions } from '../shelf/use-questions.ts'
import type { Plan } from './plan.ts'
import css from './skills-chooser.module.css'
import { text } from './text.ts'
import { shelfTitle } from './title.ts'
import { isFromShelf, topLevelOf, withTaken } from './training.ts'

const LENGTHS = [5, 10, 15, 20, 25, 30]

interface Props {
  plan: Plan
  choice: Choice
  onChange(plan: Plan): void
}

function Length({ plan, choice, onChange }: Props): ReactNode {
  const field = plan.form?.groups
    .flatMap(({ rows }) => rows)
    .find(({ name }) => name === 'questions')?.field
  if (field?.kind !== 'number') return null
  const lengths = [...new Set([...LENGTHS, choice.questions])]
    .filter((length) => field.min <= length && length <= field.max)
    .sort((one, other) => one - other)
  return (
    <Select
      label={text.length}
      value={String(choice.questions)}
      options={lengths.map((length) => [String(length), String(length)])}
      onChange={(length) =>
        onChange({ ...plan, settings: { ...choice, questions: Number(length) } })
      }
    />
  )
}

/** What a Treino asks: its skills, their level and how many questions. */
export function SkillsChooser(props: Props): ReactNode {
  const { plan, choice, onChange } = props
  const [choosing, setChoosing] = useState<'skills' | 'sets'>()
  const close = (): void => setChoosing(undefined)
  const skills = choice.skills ? skillsOf(choice) : []
  const { data: loaded, error } = useQuestions(skills)
  const titleAt = (index: number, level: number): string | undefined =>
    loaded?.[index]?.levels[level - 1]?.title
  const adapts = plan.rules.learning !== undefined && choice.adaptive !== false
  const levels = Array.from({ length: topLevelOf(choice) }, (_, index): [string, string] => [
    String(index + 1),
    text.fixedLevel(index + 1, skills.length === 1 ? titleAt(0, index + 1) : undefined),
  ])
  const picker = choosing === 'skills' && (
    <ShelfPopup
      skills={skills}
      offersPlacement={'placement' in plan.settings}
      onTake={(taken) => onChange(withTaken(plan, taken))}
      onClose={close}
    />
  )
  return (
    <>
      <Row className={css.skills}>
        <ul aria-label={text.skills}>
          {skills.map(({ id, title }, index) => (
            <li key={id}>
              <b>{title}</b> <small>{titleAt(index, choice.level)}</small>
            </li>
          ))}
          {skills.length === 0 && (
            <li>
              <b>{shelfTitle(plan) ?? text.tables}</b>{' '}
              {isFromShelf(choice) && <small>{text.skillCount(skillsOf(choice).length)}</small>}
            </li>
          )}
        </ul>
        <Button
          icon="grid"
          label={isFromShelf(choice) ? text.changeSkills : shelf.choose}
          onClick={() => setChoosing('skills')}
        />
        <Button label={setsText.title} onClick={() => setChoosing('sets')} />
      </Row>
      <Problem error={error} />
      <Row className={css.selects} data-only="screen">
        {!choice.placement && levels.length > 1 && (
          <Select
            label={text.level}
            value={String(choice.level)}
            options={[['0', adapts ? text.followsPupil : text.rising], ...levels]}
            onChange={(level) =>
              onChange({ ...plan, settings: { ...choice, level: Number(level) } })
            }
          />
        )}
        <Length {...props} />
      </Row>
      {choice.placement && <Hint>{text.placementHow}</Hint>}
      {picker}
      {choosing === 'sets' && (
        <SetsPopup
          asked={skills.map(({ id }) => id)}
          onTake={(ids) => onChange(withTaken(plan, { skills: ids.join() }))}
          onClose={close}
        />
      )}
    </>
  )
}
