import {
  Icon,
  isRunning,
  type Session,
  Square,
  Stage,
  ToolButton,
  useKeys,
  usePress,
  useSession,
} from '@fliperama/cabinet'
import { type ReactNode, useState } from 'react'
import type { Action } from '../rules/classic.ts'
import { report } from '../rules/report.ts'
import type { Point, State } from '../rules/state.ts'
import { STEP_TICKS } from '../rules/tuning.ts'
import { text } from '../text.ts'
import { Crosshair } from './crosshair.tsx'
import { Count, Legend, tallyOf } from './hud.tsx'
import { createScene } from './scene/scene.ts'
import { StepReport } from './step-report.tsx'

interface Props {
  session: Session<State, Action>
}

const COUNTS = ['score', 'badLeft', 'goodLost', 'time'] as const

/** Finer than a pixel on any screen, and short in a recording. */
const rounded = (lembas: number): number => Math.round(lembas * 1e4) / 1e4

function LiveCount({ session, name }: Props & { name: (typeof COUNTS)[number] }): ReactNode {
  return <Count name={name} value={useSession(session, ({ state }) => tallyOf(state)[name])} />
}

export function Screen({ session }: Props): ReactNode {
  const live = useSession(session, (snapshot) => snapshot.live)
  const running = useSession(session, isRunning)
  const paused = useSession(session, ({ pauses }) => pauses.includes('player'))
  const [stepped, setStepped] = useState(false)
  if (stepped && !paused) setStepped(false)

  const drop = ({ x, y }: Point): void =>
    session.act({ type: 'bomb', x: rounded(x), y: rounded(y) })
  const quit = (): void => session.act({ type: 'quit' })

  const pauseOrStep = (): void => (paused ? step() : session.pause('player'))

  function step(): void {
    session.step(STEP_TICKS)
    setStepped(true)
    console.log(JSON.stringify(report(session.store.getState().state)))
  }

  useKeys(live, { q: quit })

  return (
    <div className="trecos">
      <div className="trecos-counts">
        {COUNTS.map((name) => (
          <LiveCount key={name} session={session} name={name} />
        ))}
      </div>
      <Square>
        <div
          className="trecos-pool"
          role="img"
          aria-label={text.pool}
          {...usePress(drop, pauseOrStep)}
        >
          <Stage session={session} createScene={createScene} />
          <Crosshair session={session} onDrop={drop} />
        </div>
        <p className="trecos-paused" role="status">
          {paused && text.paused}
        </p>
      </Square>
      <div className="trecos-buttons">
        <ToolButton disabled={!running} onClick={pauseOrStep}>
          <Icon name="step" />
          {text.step}
        </ToolButton>
        <ToolButton disabled={!live} onClick={quit}>
          <Icon name="stop" />
          {text.quit}
        </ToolButton>
      </div>
      {stepped ? <StepReport session={session} /> : <Legend />}
    </div>
  )
}
