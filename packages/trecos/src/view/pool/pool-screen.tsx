import {
  type Gpu,
  isRunning,
  type Session,
  Stage,
  spotOf,
  ToolButton,
  useKeys,
  usePress,
  useSession,
} from '@fliperama/cabinet'
import { Icon, Square } from '@fliperama/ui'
import { type ReactNode, type Ref, useCallback, useState } from 'react'
import type { Point, Pool, PoolAction } from '../../rules/pool/pool.ts'
import { report } from '../../rules/report.ts'
import { STEP_TICKS } from '../../rules/tuning.ts'
import { text } from '../../text.ts'
import count from './count.module.css'
import { LiveCount, type Tally } from './count.tsx'
import { Crosshair, type CrosshairHandle } from './crosshair.tsx'
import { InspectorGrid, InspectorTable } from './inspector.tsx'
import { type Looks, rounded, trecoAt } from './looks.ts'
import css from './pool-screen.module.css'
import { createScene } from './scene/scene.ts'
import { castOf } from './scene/swimmers.ts'
import { SideView } from './side-view.tsx'

interface Props<State extends Pool> {
  session: Session<State, PoolAction>
  looks: Looks<State>
  /** The figures shown after the score. */
  tallies: Tally<State>[]
  /** A click, a tap or Space, in lembas. */
  onPress(spot: Point): void
  /** "Encerrar" or Q. */
  onQuit(): void
  crosshair?: Ref<CrosshairHandle>
  /** The mode's own parts: above the counts, over the pool, and above the buttons. */
  heading?: ReactNode
  banner?: ReactNode
  children?: ReactNode
}

const SCORE: Tally<Pool> = { label: text.score, of: ({ score }) => score }

/** The screen that Cores and Números share: the pool, its side view, the counts and the step inspector. */
export function PoolScreen<State extends Pool>(props: Props<State>): ReactNode {
  const { session, looks, tallies, onPress, onQuit, crosshair, heading, banner, children } = props
  const live = useSession(session, (snapshot) => snapshot.live)
  const running = useSession(session, isRunning)
  const paused = useSession(session, ({ pauses }) => pauses.includes('player'))
  const [inspecting, setInspecting] = useState(false)
  const [pointed, setPointed] = useState<number>()
  if (inspecting && !paused) setInspecting(false)

  const sceneFor = useCallback(
    (canvas: HTMLCanvasElement, gpu: Gpu) => createScene(canvas, gpu, () => castOf(looks)),
    [looks],
  )
  const press = (spot: Point): void => onPress(rounded(spot))
  const pauseOrStep = (): void => (paused ? step() : session.pause('player'))

  function step(): void {
    session.step(STEP_TICKS)
    setInspecting(true)
    console.log(JSON.stringify(report(session.store.getState().state)))
  }

  /** The last treco pointed at stays picked, so that it can be followed from step to step. */
  function pointAt(spot: Point): void {
    const { trecos, settings } = session.store.getState().state
    const treco = inspecting && trecoAt(spot, trecos, settings.size)
    if (treco) setPointed(treco.id)
  }

  useKeys(live, { q: onQuit })

  return (
    <div className={css.poolScreen}>
      <div className={css.top}>
        {heading}
        <div className={count.live}>
          {[SCORE, ...tallies].map((tally) => (
            <LiveCount key={tally.label} session={session} tally={tally} />
          ))}
        </div>
      </div>
      <Square className={css.square}>
        <div
          className={css.pool}
          role="img"
          aria-label={text.pool}
          {...usePress(press, pauseOrStep)}
          onPointerMove={(event) => pointAt(spotOf(event))}
        >
          <Stage session={session} createScene={sceneFor} />
          {inspecting && <InspectorGrid session={session} pointed={pointed} />}
          <Crosshair ref={crosshair} session={session} onDrop={press} onMove={pointAt} />
        </div>
        {banner}
        <p className={css.paused} role="status">
          {paused && text.paused}
        </p>
      </Square>
      <div className={css.middle}>
        {children}
        <div className={css.buttons}>
          <ToolButton disabled={!running} onClick={pauseOrStep}>
            <Icon name="step" />
            {text.step}
          </ToolButton>
          <ToolButton disabled={!live} onClick={onQuit}>
            <Icon name="stop" />
            {text.quit}
          </ToolButton>
        </div>
      </div>
      {inspecting ? (
        <InspectorTable session={session} looks={looks} pointed={pointed} onPoint={setPointed} />
      ) : (
        <SideView session={session} looks={looks} />
      )}
    </div>
  )
}
