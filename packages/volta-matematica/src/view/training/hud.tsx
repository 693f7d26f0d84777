import { useSession } from '@fliperama/cabinet'
import { useQuestion } from '@fliperama/cabinet/questions'
import type { Ask } from '@fliperama/game-loop'
import { MathText } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { finishOf } from '../../rules/training/course.ts'
import { effectOn } from '../../rules/training/driving.ts'
import { ghostDistance } from '../../rules/training/ghost.ts'
import { nextGate, type State } from '../../rules/training/state.ts'
import { FuelAndPoints, Meter } from '../cards.tsx'
import css from '../hud.module.css'
import { Gates } from './gates.tsx'
import { ghostIn, type TrainingProps } from './scene-state.ts'
import { trainingText } from './text.ts'

const { messages } = trainingText
/** Praise lasts longer than the boost, so that there is time to read it. */
const PRAISE_TICKS = 130

/** A longer sum would not fit on a phone's line. */
const PRAISE_LETTERS = 20

const praised = ({ phase, news, tick }: State): Ask | null =>
  phase === 'driving' && news && tick - news.at < PRAISE_TICKS ? news.ask : null

/** Repeats a short sum, with its answer in place. */
function Praise({ ask }: { ask: Ask }): ReactNode {
  const { sum = '', answer, pictures, input } = useQuestion(ask)
  const solved = sum.replace('?', answer)
  const fits = solved !== sum && solved.length <= PRAISE_LETTERS && !pictures && input !== 'order'
  return <MathText>{fits ? `${messages.boost} ${solved}` : messages.boost}</MathText>
}

function messageFor(state: State, hasGhost: boolean): string {
  if (state.phase === 'sprinting') return messages.toll
  if (state.phase === 'waiting') return messages.waiting
  if (state.phase !== 'driving') return ''
  if (effectOn(state) === 'crashed') return messages.crashed
  if (state.leg === state.legs.length) return messages.finish
  if (state.answered === 0 && hasGhost) return messages.ghost
  if (state.fuel === 0) return messages.reserve
  if (nextGate(state) === undefined) return messages.station
  return state.obstacles.length > 0 ? messages.dodge : ''
}

const percentOf = ({ legs }: State, distance: number): number =>
  Math.min(100, Math.floor((distance / finishOf(legs)) * 100))

export function RaceCards({ session }: TrainingProps): ReactNode {
  const count = useSession(session, ({ state: { answered, asking, settings } }) => {
    const isOpen = asking !== null && asking.reply === null
    return `${answered + Number(isOpen)}/${settings.questions}`
  })
  const progress = useSession(session, ({ state }) => percentOf(state, state.distance))
  const ghostProgress = useSession(session, ({ state }) => {
    const ghost = ghostIn(session)
    const distance = ghost && ghostDistance(ghost, state)
    return distance && percentOf(state, distance)
  })
  const fuel = useSession(session, ({ state }) => Math.round(state.fuel))
  const points = useSession(session, ({ state }) => state.points)

  return (
    <>
      <p className={css.card}>
        {trainingText.question} <strong>{count}</strong>
        <Meter percent={progress}>
          {ghostProgress !== undefined && (
            <i
              className={css.ghost}
              title={trainingText.ghost}
              style={{ left: `${ghostProgress}%` }}
            />
          )}
        </Meter>
      </p>
      <FuelAndPoints fuel={fuel} points={points} />
    </>
  )
}

export function Hud({ session, children }: TrainingProps & { children: ReactNode }): ReactNode {
  const message = useSession(session, ({ state, status }) =>
    status === 'ready' ? '' : messageFor(state, ghostIn(session) !== undefined),
  )
  const praise = useSession(session, ({ state }) => praised(state))
  const tone = praise ? 'refuelled' : message === messages.crashed ? 'crashed' : undefined

  return (
    <div className={`${css.hud} ${css.withGates}`}>
      {children}
      <p className={css.message} aria-live="polite" data-message={tone}>
        {praise ? <Praise ask={praise} /> : message}
      </p>
      <Gates session={session} />
    </div>
  )
}
