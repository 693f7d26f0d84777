import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import type { ReactNode } from 'react'
import { badLeft, type State } from '../rules/state.ts'
import { POINTS_BY_LEVEL } from '../rules/tuning.ts'
import { text } from '../text.ts'
import { Portrait } from './portrait.tsx'

export function tallyOf(state: State) {
  const seconds = Math.floor(state.tick / TICKS_PER_SECOND)
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
  return { score: state.score, badLeft: badLeft(state), goodLost: state.goodLost, time }
}

type Tally = ReturnType<typeof tallyOf>

export function Count({ name, value }: { name: keyof Tally; value: string | number }): ReactNode {
  return (
    <p className="trecos-count" data-count={name}>
      {text[name]} <strong>{value}</strong>
    </p>
  )
}

export function Legend(): ReactNode {
  return (
    <ul className="trecos-legend" aria-label={text.levels}>
      {POINTS_BY_LEVEL.map((points, level) => (
        <li key={points} data-earns={points > 0}>
          <Portrait level={level} />
          <span>{text.level(level)}</span>
          <strong>{text.points(points)}</strong>
        </li>
      ))}
    </ul>
  )
}
