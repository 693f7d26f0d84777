import { isRunning, useSession } from '@fliperama/cabinet'
import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { forThisDevice } from '@fliperama/ui'
import type { ReactNode } from 'react'
import { TURN_SECONDS } from '../rules/training/tuning.ts'
import { Meter } from './cards.tsx'
import css from './hud.module.css'
import { RaceCards } from './training/hud.tsx'
import { classWords, projectorText } from './training/projector-text.ts'
import type { TrainingProps } from './training/scene-state.ts'
import { stopWords, trainingText } from './training/text.ts'
import { Track } from './training/track.tsx'
import { view as training } from './training.tsx'

// Treino's screen for a whole room: larger, and with no pupil's score on it.

export const together: typeof training = {
  ...training,
  Screen: ({ session }) => (
    <Track session={session} words={classWords} projector="together">
      <RaceCards session={session} />
    </Track>
  ),
  intro: <p>{projectorText.togetherIntro}</p>,
  startLabel: projectorText.start,
  help: {
    goal: projectorText.togetherIntro,
    points: [],
    controls: training.help.controls.filter(({ keys }) => !keys.includes('↑')),
  },
  progress: undefined,
  ending: ({ rightAnswers, settings }) => ({
    headline: projectorText.togetherResult(rightAnswers, settings.questions),
    againLabel: projectorText.again,
  }),
}

function TurnCards({ session }: TrainingProps): ReactNode {
  const name = useSession(session, ({ player }) => player?.name)
  const seconds = useSession(session, ({ state }) =>
    Math.max(0, TURN_SECONDS - Math.floor(state.tick / TICKS_PER_SECOND)),
  )
  const running = useSession(session, isRunning)
  if (!running) return null
  return (
    <p className={`${css.card} ${css.turn}`}>
      <span>{name}</span>{' '}
      <strong>{seconds > 0 ? projectorText.seconds(seconds) : projectorText.lastQuestion}</strong>
      <Meter percent={(seconds * 100) / TURN_SECONDS} />
    </p>
  )
}

export const relay: typeof training = {
  ...training,
  Screen: ({ session }) => (
    <Track session={session} words={stopWords} projector="relay">
      <TurnCards session={session} />
    </Track>
  ),
  intro: (
    <>
      <p>{projectorText.relayIntro}</p>
      <p className="small">{forThisDevice(trainingText.controls)}</p>
    </>
  ),
  startLabel: projectorText.start,
  help: { ...training.help, goal: projectorText.relayIntro, points: [] },
  progress: undefined,
  ending: () => ({ headline: projectorText.timeUp, againLabel: projectorText.again }),
}
