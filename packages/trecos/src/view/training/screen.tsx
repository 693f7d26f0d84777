import {
  type Gpu,
  isRunning,
  type ScreenProps,
  type Session,
  Stage,
  usePress,
  useSession,
} from '@fliperama/cabinet'
import { AnswerPanel, LessonPanel } from '@fliperama/cabinet/questions'
import { giveFocus, Square } from '@fliperama/ui'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { isUnhurt, type Point } from '../../rules/pool/pool.ts'
import type { State } from '../../rules/training/state.ts'
import { type Action, isLessonRead } from '../../rules/training/training.ts'
import { text } from '../../text.ts'
import { Crosshair, type CrosshairHandle } from '../pool/crosshair.tsx'
import { rounded } from '../pool/looks.ts'
import pool from '../pool/pool-screen.module.css'
import { createScene } from '../pool/scene/scene.ts'
import { bannerFor } from './advice.ts'
import { createCast } from './cast.ts'
import { Advice, Card, Depths, Trail } from './hud.tsx'
import css from './pool-training.module.css'
import { Signs } from './signs.tsx'
import { words } from './text.ts'

const sceneFor = (canvas: HTMLCanvasElement, gpu: Gpu) => createScene(canvas, gpu, createCast)

/** It takes the half of the pool that the treco in question was not in as it appeared. */
function Banner({ state, children }: { state: State; children: string }): ReactNode {
  const treco = state.trecos.find((one) => !isUnhurt(one)) ?? state.trecos[0]
  const [isLow] = useState(treco !== undefined && treco.y < 0.5)
  return (
    <p className={css.banner} data-low={isLow}>
      {children}
    </p>
  )
}

function Panels({ session }: { session: Session<State, Action> }): ReactNode {
  const asking = useSession(session, (now) => isRunning(now) && now.state.asking)
  const phase = useSession(session, ({ state }) => state.phase)
  const isRead = useSession(session, ({ state }) => isLessonRead(state))
  if (!asking) return null
  if (phase === 'lesson') return <LessonPanel session={session} asking={asking} ready={isRead} />
  const isOpen = asking.ask.how === 'panel' && (phase === 'panel' || phase === 'found')
  return isOpen && <AnswerPanel session={session} asking={asking} title={words.panel} />
}

export function Screen({ session }: ScreenProps<State, Action>): ReactNode {
  const phase = useSession(session, ({ state }) => state.phase)
  const live = useSession(session, (snapshot) => snapshot.live)
  const asking = useSession(session, ({ state, status }) => status !== 'ready' && state.asking)
  const banner = useSession(session, ({ state }) => bannerFor(state))
  const screen = useRef<HTMLDivElement>(null)
  const crosshair = useRef<CrosshairHandle>(null)
  const usesKeys = useRef(false)
  const drop = (spot: Point): void => {
    if (phase === 'chase') session.act({ type: 'bomb', ...rounded(spot) })
  }

  useEffect(() => {
    if (!live) return
    // The button that had the focus leaves with its treco.
    if (document.activeElement === document.body) giveFocus(screen.current)
    const [first] = session.store.getState().state.trecos
    if (phase === 'chase' && usesKeys.current && first) crosshair.current?.moveTo(first)
  }, [session, phase, live])

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes which hand she plays with
    <div
      ref={screen}
      className={css.poolTraining}
      tabIndex={-1}
      data-phase={phase}
      onKeyDown={() => {
        usesKeys.current = true
      }}
      onPointerDown={() => {
        usesKeys.current = false
      }}
    >
      <Trail session={session} />
      <Card session={session} />
      <Square className={`${pool.square} ${css.square}`}>
        <div className={pool.pool} role="img" aria-label={text.pool} {...usePress(drop)}>
          <Stage session={session} createScene={sceneFor} />
          {phase === 'chase' && <Crosshair ref={crosshair} session={session} onDrop={drop} />}
        </div>
        {asking && asking.ask.how !== 'panel' && (
          <Signs key={asking.at} session={session} ask={asking.ask} />
        )}
        {banner && (
          <Banner key={banner} state={session.store.getState().state}>
            {banner}
          </Banner>
        )}
      </Square>
      <Advice session={session} />
      <Depths session={session} />
      <Panels session={session} />
    </div>
  )
}
