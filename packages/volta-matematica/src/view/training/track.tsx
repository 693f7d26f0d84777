import { type Gpu, Stage, useSession } from '@fliperama/cabinet'
import { type ReactNode, useCallback } from 'react'
import { createRoad } from '../road.ts'
import { gates } from '../world/gates.ts'
import { toll } from '../world/toll.ts'
import { Celebration } from './celebration.tsx'
import { Controls } from './controls.tsx'
import { Hud } from './hud.tsx'
import { type TrainingProps, toSceneIn } from './scene-state.ts'
import { Lesson, Stop } from './stop.tsx'
import type { StopWords } from './text.ts'
import css from './track.module.css'

interface Props extends TrainingProps {
  words: StopWords
  /** Which projector mode this is, if any. Styles inside the track grow by it. */
  projector?: 'together' | 'relay'
  /** The HUD's cards. */
  children: ReactNode
}

/** The road with its gates, tolls, stations and lessons. */
export function Track({ session, words, projector, children }: Props): ReactNode {
  const phase = useSession(session, ({ state }) => state.phase)
  const asking = useSession(session, ({ state }) => state.asking)
  const steers = useSession(session, ({ state }) => state.settings.gates)
  const createScene = useCallback(
    (canvas: HTMLCanvasElement, gpu: Gpu) =>
      createRoad(canvas, gpu, toSceneIn(session), [gates, toll]),
    [session],
  )
  return (
    <div className={css.track} data-phase={phase} data-projector={projector}>
      <Stage session={session} createScene={createScene} />
      {steers && <Controls session={session} />}
      <Hud session={session}>{children}</Hud>
      {asking && (phase === 'typing' || phase === 'refuelling') && (
        <Stop session={session} asking={asking} words={words} />
      )}
      {asking && phase === 'lesson' && <Lesson session={session} asking={asking} words={words} />}
      {phase === 'celebrating' && <Celebration />}
    </div>
  )
}
