import type { View } from '@fliperama/cabinet'
import { speechOf } from '@fliperama/cabinet/questions'
import { Icon } from '@fliperama/ui'
import type { ReactNode } from 'react'
import type { Event, State } from '../rules/training/state.ts'
import { POINTS } from '../rules/training/tuning.ts'
import type { Action } from '../rules/training.ts'
import { helpIcon } from './help-icon.tsx'
import { IDLING, sounds } from './sounds.ts'
import { RaceCards } from './training/hud.tsx'
import { Progress } from './training/progress.tsx'
import type { TrainingProps } from './training/scene-state.ts'
import { mapText, stopWords, trainingHelp, trainingText } from './training/text.ts'
import { Track } from './training/track.tsx'

const Screen = ({ session }: TrainingProps): ReactNode => (
  <Track session={session} words={stopWords}>
    <RaceCards session={session} />
  </Track>
)

export const view: View<State, Action, Event> = {
  Screen,
  intro: <p>{trainingText.intro}</p>,
  startLabel: trainingText.start,
  help: {
    goal: trainingHelp.goal,
    points: [
      { icon: helpIcon('rightAnswer'), label: trainingHelp.panel, value: POINTS.panel },
      { icon: helpIcon('gate'), label: trainingHelp.gate, value: POINTS.gate },
      { icon: <Icon name="clock" />, label: trainingHelp.secondSaved, value: POINTS.secondSaved },
      { icon: helpIcon('coin'), label: trainingHelp.coin, value: POINTS.coin },
      { icon: helpIcon('collision'), label: trainingHelp.collision, value: POINTS.collision },
    ],
    controls: trainingHelp.controls,
  },
  progress: { label: mapText.title, Panel: Progress },
  ending: ({ rightAnswers, settings }, session) => ({
    headline: trainingText.result(rightAnswers, settings.questions),
    details: <Progress session={session} />,
    againLabel: trainingText.again,
    wide: true,
  }),
  speech: ({ phase, asking }) => (phase === 'sprinting' ? undefined : speechOf(asking)),
  sounds,
  drone: ({ speed }) =>
    speed === 0 ? IDLING : { hertz: 50 + Math.round(speed) * 3, volume: 0.05 },
}
