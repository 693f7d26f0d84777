import './race.css'
import './training/road.css'
import './training/stops.css'
import { type Gpu, Icon, Stage, useSession, type View } from '@fliperama/cabinet'
import { type ReactNode, useCallback } from 'react'
import type { Event, State } from '../rules/training/state.ts'
import { POINTS } from '../rules/training/tuning.ts'
import type { Action } from '../rules/training.ts'
import { helpIcon } from './help.tsx'
import { createRoad } from './road.ts'
import { IDLING, sounds } from './sounds.ts'
import { Celebration } from './training/celebration.tsx'
import { Controls } from './training/controls.tsx'
import { form } from './training/form.ts'
import { Hud } from './training/hud.tsx'
import { Lesson } from './training/lesson.tsx'
import { Progress } from './training/progress.tsx'
import { describeIn, type TrainingProps } from './training/sight.ts'
import { speech } from './training/speech.ts'
import { Station } from './training/station.tsx'
import { mapText, trainingHelp, trainingText } from './training/text.ts'

function Screen({ session }: TrainingProps): ReactNode {
  const phase = useSession(session, ({ state }) => state.phase)
  const ask = useSession(session, ({ state }) => state.ask)
  const steers = useSession(session, ({ state }) => state.settings.gates)
  const createScene = useCallback(
    (canvas: HTMLCanvasElement, gpu: Gpu) => createRoad(canvas, gpu, describeIn(session)),
    [session],
  )
  return (
    <div className="training" data-phase={phase}>
      <Stage session={session} createScene={createScene} />
      {steers && <Controls session={session} />}
      <Hud session={session} />
      {ask && (phase === 'typing' || phase === 'refuelling') && (
        <Station session={session} ask={ask} />
      )}
      {ask && phase === 'lesson' && <Lesson session={session} ask={ask} />}
      {phase === 'celebrating' && <Celebration />}
    </div>
  )
}

export const view: View<State, Action, Event> = {
  Screen,
  intro: (
    <>
      <p>{trainingText.intro}</p>
      <p className="small training-controls">{trainingText.controls}</p>
    </>
  ),
  startLabel: trainingText.start,
  help: {
    goal: trainingHelp.goal,
    points: [
      { icon: helpIcon('rightAnswer'), label: trainingHelp.typed, value: POINTS.typed },
      { icon: helpIcon('gate'), label: trainingHelp.gate, value: POINTS.gate },
      { icon: <Icon name="clock" />, label: trainingHelp.secondSaved, value: POINTS.secondSaved },
      { icon: helpIcon('collision'), label: trainingHelp.collision, value: POINTS.collision },
    ],
    controls: trainingHelp.controls,
  },
  form,
  progress: { label: mapText.title, Panel: Progress },
  ending: ({ rightAnswers, settings }, session) => ({
    headline: trainingText.result(rightAnswers, settings.questions),
    details: <Progress session={session} />,
    againLabel: trainingText.again,
    wide: true,
  }),
  speech,
  sounds,
  drone: ({ speed }) =>
    speed === 0 ? IDLING : { hertz: 50 + Math.round(speed) * 3, volume: 0.05 },
}
