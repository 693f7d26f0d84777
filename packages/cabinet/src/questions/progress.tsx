import {
  type Choice,
  cellOf,
  type FactStanding,
  factMapOf,
  type Knowledge,
  listed,
  memoryAfter,
  questionOf,
  SKILLS,
  type Skill,
  skillsOf,
  standingOf,
} from '@fliperama/curriculum'
import type { Answer } from '@fliperama/game-loop'
import { Choices } from '@fliperama/ui'
import { type ComponentProps, type ReactNode, useState } from 'react'
import { useSession } from '../hooks.ts'
import type { Session } from '../view.ts'
import { FactMap, isImprovement, Legend, riseAt } from './fact-map.tsx'
import css from './my-map.module.css'
import { SkillList } from './skill-list.tsx'
import { mapText } from './text.ts'

const NAMED_GAINS = 3

type Maps = ComponentProps<typeof FactMap> & { id: string }

/** The facts that this match raised, each once, written with their answers. */
function risesIn(answers: Answer[], maps: Maps[]): { rise: FactStanding; fact: string }[] {
  const rises = new Map<string, { rise: FactStanding; fact: string }>()
  for (const answer of answers) {
    const [cell, map, question] = [
      cellOf(answer),
      maps.find(({ id }) => id === answer.skill),
      questionOf(answer),
    ]
    const rise = cell && map && riseAt(map, cell.row, cell.column)
    const fact = question?.sum?.replace('?', question.answer).replaceAll(' ', '\u00a0')
    if (rise && fact) rises.set(`${answer.skill} ${[cell.row, cell.column].sort()}`, { rise, fact })
  }
  return [...rises.values()]
}

function FactNotes({ answers, maps }: { answers: Answer[]; maps: Maps[] }): ReactNode {
  const rises = risesIn(answers, maps)
  const lines = (['fluent', 'known', 'learning'] as const).map((standing) => {
    const facts = rises.filter(({ rise }) => rise === standing).map(({ fact }) => fact)
    const more = facts.length > NAMED_GAINS ? [mapText.andMore(facts.length - NAMED_GAINS)] : []
    return (
      facts.length > 0 && (
        <p key={standing}>
          <b>{mapText.gains[standing]}</b> {listed([...facts.slice(0, NAMED_GAINS), ...more])}.
        </p>
      )
    )
  })
  return (
    <>
      <Legend withGains={rises.some(({ rise }) => isImprovement(rise))} />
      {rises.length > 0 ? lines : <p>{answers.length > 0 ? mapText.noGains : mapText.how}</p>}
    </>
  )
}

function mapsOf(skills: Skill[], now: Knowledge, before: Knowledge, tables?: string): Maps[] {
  return skills.flatMap(({ id, title }) => {
    const [is, was] = [now, before].map((known) => factMapOf(known, id, tables))
    return is && was ? { id, title, now: is, before: was } : []
  })
}

interface Props {
  session: Pick<Session, 'store' | 'answers' | 'memory'>
  /** What the game has to add, such as a score. */
  children?: ReactNode
}

/** What the pupil knows: of the chosen skills before a match, and after one, of those that it asked. */
export function Progress({ session, children }: Props): ReactNode {
  const choice = useSession(session, ({ settings }) => settings as Choice)
  const answers = session.answers()
  const [before, now] = [memoryAfter(session.memory(), []), memoryAfter(session.memory(), answers)]
  const asked = [...new Set([...SKILLS, ...skillsOf(choice)])].filter(({ id }) =>
    answers.some(({ skill }) => skill === id),
  )
  const skills = asked.length > 0 ? asked : skillsOf(choice)
  const maps = mapsOf(skills, now, before, choice.tables)
  const tabs = [
    ...(maps.length < skills.length ? [{ id: '', title: mapText.skills }] : []),
    ...maps,
  ]
  const [tab, setTab] = useState(tabs[0]?.id)
  const map = maps.find(({ id }) => id === tab)
  const mastered = skills.filter(
    ({ id }) =>
      standingOf(now.estimates, id) === 'mastered' &&
      standingOf(before.estimates, id) !== 'mastered',
  )

  return (
    <div className={css.columns} data-facts={map !== undefined}>
      <div>
        {tabs.length > 1 && (
          <Choices
            label={mapText.title}
            className={css.kinds}
            choices={tabs.map(({ id, title }) => ({
              label: title,
              chosen: id === tab,
              choose: () => setTab(id),
            }))}
          />
        )}
        {map ? (
          <FactMap {...map} />
        ) : (
          <SkillList skills={skills} now={now.estimates} before={before.estimates} />
        )}
      </div>
      <div className={css.notes}>
        {mastered.length > 0 && (
          <p className={css.earned}>
            {mapText.mastered(listed(mastered.map(({ title }) => title)))}
          </p>
        )}
        {map && <FactNotes answers={answers} maps={maps} />}
        {children}
      </div>
    </div>
  )
}
