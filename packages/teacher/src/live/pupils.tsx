import {
  type Board,
  explain,
  groupBy,
  type Pupil,
  type PupilNow,
  type Standing,
  shortLabelsOf,
  skillTitle,
} from '@fliperama/classroom'
import { TEAMS } from '@fliperama/hosts'
import { Button, QuestionText } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { Card, Hint, Row } from '../parts/index.ts'
import { Answer } from '../report/answer.tsx'
import { useGames, useSkills } from '../report/use-skills.tsx'
import css from './pupils.module.css'
import { text } from './text.ts'

const MOST_MISSES = 4

interface Props {
  board: Board
  pupils: Pupil[]
}

function Tile(props: { pupil: PupilNow; name: string; onFree(): void }): ReactNode {
  const { pupil, name, onFree } = props
  const { standing, struggling, right, tries, provisional, matches, team, seated } = pupil
  const facts = [
    tries > 0 && text.tally(right, tries, provisional),
    matches > 0 && text.matches(matches),
    team !== undefined && TEAMS[team],
  ]
  return (
    <li data-standing={standing} data-struggling={struggling} aria-label={name}>
      <b>{name}</b>
      <span className={css.standing}>{text.standings[standing]}</span>
      {struggling && <strong>{text.struggling}</strong>}
      <small>{facts.filter(Boolean).join(' · ')}</small>
      {seated && <Button label={text.free} name={text.freeName(name)} onClick={onFree} />}
    </li>
  )
}

/** In the order of their names, which never moves under the teacher's finger. */
export function PupilTiles(props: Props & { onFree(id: string): void }): ReactNode {
  const { board, pupils, onFree } = props
  const labels = shortLabelsOf(pupils)
  const nameOf = ({ id }: PupilNow): string => labels.get(id) ?? ''
  const sorted = [...board.pupils].sort((one, other) =>
    nameOf(one).localeCompare(nameOf(other), 'pt-BR'),
  )
  const struggling = board.pupils.filter((pupil) => pupil.struggling).length
  return (
    <Card title={text.pupils} className={css.tiles}>
      <Row className={css.counts}>
        {(Object.keys(text.standings) as Standing[]).map((standing) => (
          <span key={standing} data-standing={standing}>
            <span className={css.standing}>{text.standings[standing]}</span>{' '}
            <b>{board.pupils.filter((pupil) => pupil.standing === standing).length}</b>
          </span>
        ))}
        {struggling > 0 && <strong>{text.strugglingCount(struggling)}</strong>}
      </Row>
      <ul>
        {sorted.map((pupil) => (
          <Tile key={pupil.id} pupil={pupil} name={nameOf(pupil)} onFree={() => onFree(pupil.id)} />
        ))}
      </ul>
      <Hint>
        {board.pupils.some(({ tries }) => tries > 0)
          ? `${text.tallyHow} ${text.tilesHow}`
          : text.tilesHow}
      </Hint>
    </Card>
  )
}

type Explained = Pick<ReturnType<typeof explain>, 'given' | 'answer' | 'drawnGiven' | 'drawnRight'>

function Answers({ given, answer, drawnGiven, drawnRight }: Explained): ReactNode {
  return (
    <small className={css.answers}>
      <span>
        {text.given}&nbsp;{drawnGiven ? <Answer drawn={drawnGiven} /> : given}
      </span>
      {answer && (
        <span>
          {text.right}&nbsp;{drawnRight ? <Answer drawn={drawnRight} /> : answer}
        </span>
      )}
    </small>
  )
}

export function Misses({ board, pupils }: Props): ReactNode {
  const games = useGames()
  const { missing, problem } = useSkills(board.misses.map(({ skill }) => skill))
  const labels = shortLabelsOf(pupils)
  const explained = board.misses
    .filter(({ skill }) => !missing.includes(skill))
    .map((miss) => ({
      ...explain(miss, games),
      pupilId: miss.pupilId,
      skill: skillTitle(miss, games),
    }))
  // Each pupil gets her own questions, so it is the cause that several have in common.
  const sameOf = ({ skill, cause, question }: (typeof explained)[number]): string =>
    `${skill} ${cause || question}`
  const mistakes = [...groupBy(explained.reverse(), sameOf)]
    .map(([key, misses]) => ({
      ...misses[0],
      key,
      who: [...new Set(misses.map(({ pupilId }) => pupilId))].map((id) => labels.get(id) ?? ''),
    }))
    .sort((one, other) => other.who.length - one.who.length)
  return (
    <Card title={text.misses} className={css.misses}>
      {problem}
      {board.misses.length === 0 && <Hint>{board.asks ? text.noMisses : text.noQuestions}</Hint>}
      <ul>
        {mistakes
          .slice(0, MOST_MISSES)
          .map(({ key, skill, cause, question, rebuilt, who, ...miss }) => (
            <li key={key}>
              <b>{cause || skill}</b>
              <span>{text.missedBy(who.length)}</span>
              <div className={css.example}>
                {rebuilt ? <QuestionText question={rebuilt} size="compact" /> : question}
              </div>
              <Answers {...miss} />
              <small>{who.join(', ')}</small>
            </li>
          ))}
      </ul>
    </Card>
  )
}
