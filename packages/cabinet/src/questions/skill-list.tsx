import { type Estimates, type Skill, shareOf, standingOf } from '@fliperama/curriculum'
import type { CSSProperties, ReactNode } from 'react'
import { Mark } from './fact-map.tsx'
import css from './skill-list.module.css'
import { mapText } from './text.ts'

/** A child who is struggling reads that she is learning. */
const MARKS = {
  new: 'new',
  struggling: 'learning',
  learning: 'learning',
  mastered: 'known',
} as const

interface Props {
  skills: Skill[]
  now: Estimates
  /** With it, what a skill has gained since then stands out. */
  before?: Estimates
  onChoose?(skill: Skill): void
}

/** Each skill with its standing, and a bar of how much of it she knows. */
export function SkillList({ skills, now, before = now, onChoose }: Props): ReactNode {
  const Row = onChoose ? 'button' : 'div'
  return (
    <ul className={css.skillList}>
      {skills.map((skill) => {
        const standing = MARKS[standingOf(now, skill.id)]
        const [is, was] = [now, before].map((known) =>
          known.has(skill.id) ? shareOf(known, skill.id) : 0,
        )
        return (
          <li key={skill.id}>
            <Row {...(onChoose && { type: 'button', onClick: () => onChoose(skill) })}>
              <Mark standing={standing} />
              <span>
                {skill.title}
                <span className="spoken">{`: ${mapText.standings[standing]}`}</span>
              </span>
              <i
                style={{ '--now': is, '--before': Math.min(is ?? 0, was ?? 0) } as CSSProperties}
              />
            </Row>
          </li>
        )
      })}
    </ul>
  )
}
