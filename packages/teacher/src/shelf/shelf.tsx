import { updateDevice, useDevice } from '@fliperama/cabinet'
import { type Choice, type Skill, skillById } from '@fliperama/curriculum'
import { Button, Icon, type IconName, once } from '@fliperama/ui'
import { type ReactNode, useState } from 'react'
import { Card, Caution, Chips, Field, Hint, Row, Tick } from '../parts/index.ts'
import { Samples } from './samples.tsx'
import { awayInYear, search, unitsOfYear } from './search.ts'
import css from './shelf.module.css'
import { text } from './text.ts'

const YEARS = [1, 2, 3, 4, 5, 6] as const

/** What is taken from the shelf: some skills, or a year. */
export type Taken = Partial<Pick<Choice, 'skills' | 'year' | 'placement'>>

/** An id from an address may name nothing. */
export const skillsIn = (ids = ''): Skill[] =>
  [...new Set(ids.split(','))].flatMap((id) => skillById(id) ?? [])

export const idsOf = (skills: Skill[]): string => skills.map(({ id }) => id).join()

/** The year that this browser's teacher last looked at. */
export const useTeachersYear = (): number => useDevice((device) => device.teachersYear ?? 1)

interface Props {
  ticked: Skill[]
  onTicked(ticked: Skill[]): void
  onTake(taken: Taken): void
  /** The words of the button that takes the ticked skills. */
  action: string
  offersPlacement: boolean
  /** It goes under the skills, and the bar stays in view over it. */
  children?: ReactNode
}

interface GroupProps {
  title: string
  skills: Skill[]
  withYears?: boolean
  ticked: Skill[]
  onTick(skill: Skill, ticked: boolean): void
  onShow(skill: Skill): void
}

function Group({ title, skills, withYears, ticked, onTick, onShow }: GroupProps): ReactNode {
  if (skills.length === 0) return null
  return (
    <Card title={title} className={css.group}>
      <ul>
        {skills.map((skill) => (
          <li key={skill.id} data-ticked={ticked.includes(skill)}>
            <Tick
              label={skill.title}
              hint={[...(withYears ? [text.years(...skill.years)] : []), ...skill.bncc].join(' · ')}
              checked={ticked.includes(skill)}
              onChange={(checked) => onTick(skill, checked)}
            />
            <button
              type="button"
              aria-label={text.samplesOf(skill.title)}
              onClick={once(() => onShow(skill))}
            >
              {text.samples}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  )
}

type ListProps = Omit<GroupProps, 'title' | 'skills'>

function Shortcut(props: { icon: IconName; title: string; hint: string; take(): void }): ReactNode {
  return (
    <button type="button" className={css.shortcut} onClick={once(props.take)}>
      <Icon name={props.icon} />
      <span>
        <b>{props.title}</b> <small>{props.hint}</small>
      </span>
    </button>
  )
}

function OfYear({ year, ...list }: ListProps & { year: number }): ReactNode {
  return (
    <>
      {unitsOfYear(year).map(({ unit, skills }) => (
        <Group key={unit} title={unit} skills={skills} {...list} />
      ))}
      <Hint>{text.away(awayInYear(year))}</Hint>
    </>
  )
}

/** Those of her own year come first. */
function Results({ typed, year, ...list }: ListProps & { typed: string; year: number }): ReactNode {
  const { skills, isNear, away } = search(typed)
  const placeOf = ({ years: [from, to] }: Skill): number => (from <= year && year <= to ? 0 : from)
  const sorted = [...skills].sort((one, other) => placeOf(one) - placeOf(other))
  const title = isNear ? text.near : text.found(skills.length)
  return (
    <>
      <div role="status">
        {skills.length > 0 && <p className="spoken">{title}</p>}
        {away.length > 0 && <Caution>{text.away(away)}</Caution>}
        {skills.length + away.length === 0 && <p>{text.nothing}</p>}
      </div>
      <Group title={title} skills={sorted} withYears {...list} />
    </>
  )
}

function Bar({ ticked, onTicked, onTake, action }: Props): ReactNode {
  if (ticked.length === 0) return null
  return (
    <section className={css.bar} aria-label={text.ticked} data-only="screen">
      <b>{text.tickedCount(ticked.length)}</b>
      <ul>
        {ticked.map((skill) => (
          <li key={skill.id}>
            <button
              type="button"
              aria-label={text.remove(skill.title)}
              onClick={once(() => onTicked(ticked.filter((other) => other !== skill)))}
            >
              {skill.title} ×
            </button>
          </li>
        ))}
      </ul>
      <Button label={text.clear} onClick={() => onTicked([])} />
      <Button look="main" label={action} onClick={() => onTake({ skills: idsOf(ticked) })} />
    </section>
  )
}

/** Every skill, by year and unit or by search. No skill is downloaded until its samples are shown. */
export function Shelf(props: Props): ReactNode {
  const { ticked, onTicked, onTake, offersPlacement, children } = props
  const remembered = useTeachersYear()
  // Where nothing can be stored, the year still lasts while the shelf is open.
  const [year, setYear] = useState(remembered)
  const [typed, setTyped] = useState('')
  const [shown, setShown] = useState<Skill>()
  const isSearching = typed.trim() !== ''
  const onTick = (skill: Skill, on: boolean): void =>
    onTicked([...ticked.filter((other) => other !== skill), ...(on ? [skill] : [])])
  const list = { ticked, onTick, onShow: setShown }

  const years = YEARS.map((other) => ({
    label: text.yearName(other),
    chosen: other === year && !isSearching,
    choose() {
      setYear(other)
      setTyped('')
      updateDevice(() => ({ teachersYear: other }))
    },
  }))

  return (
    <div className={css.shelf}>
      <Row className={css.finder} data-only="screen">
        <Chips label={text.year} choices={years} />
        <Field
          type="search"
          label={text.search}
          placeholder={text.searchExample}
          maxLength={80}
          value={typed}
          onChange={setTyped}
        />
      </Row>
      {isSearching ? (
        <Results typed={typed} year={year} {...list} />
      ) : (
        <>
          <Row className={css.shortcuts} data-only="screen">
            {offersPlacement && (
              <Shortcut
                icon="help"
                title={text.placement(year)}
                hint={text.placementHint}
                take={() => onTake({ year, placement: true })}
              />
            )}
            <Shortcut
              icon="star"
              title={text.wholeYear(year)}
              hint={text.wholeYearHint}
              take={() => onTake({ year })}
            />
          </Row>
          <OfYear year={year} {...list} />
        </>
      )}
      {children}
      <Bar {...props} />
      {shown && (
        <Samples
          skill={shown}
          ticked={ticked.includes(shown)}
          onTick={(on) => onTick(shown, on)}
          onClose={() => setShown(undefined)}
        />
      )}
    </div>
  )
}
