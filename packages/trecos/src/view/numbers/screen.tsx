import { type Session, ToolButton, useKeys, useSession } from '@fliperama/cabinet'
import { type ReactNode, useRef, useState } from 'react'
import { numbersText } from '../../numbers-text.ts'
import type { Action } from '../../rules/numbers/numbers.ts'
import { polluters, type State } from '../../rules/numbers/state.ts'
import { describeRule } from '../../rules/numbers/wording.ts'
import { isUnhurt, type Point } from '../../rules/pool/pool.ts'
import { unbroken } from '../../text.ts'
import type { Tally } from '../pool/count.tsx'
import type { CrosshairHandle } from '../pool/crosshair.tsx'
import { PoolScreen } from '../pool/pool-screen.tsx'
import { adviceFor } from './advice.ts'
import { looks } from './looks.ts'
import css from './numbers.module.css'
import { actionAt, isDoubleTap, nextToMark, type TimedPress } from './press.ts'
import { QuitDialog } from './quit-dialog.tsx'

export const WAVE: Tally<State> = {
  label: numbersText.wave,
  of: ({ wave, settings }) => `${wave}/${settings.waves}`,
}
const TALLIES: Tally<State>[] = [
  WAVE,
  { label: numbersText.left, of: (state) => polluters(state).filter(isUnhurt).length },
]

export function Screen({ session }: { session: Session<State, Action> }): ReactNode {
  const live = useSession(session, (snapshot) => snapshot.live)
  const settings = useSession(session, ({ state }) => state.settings)
  const tone = useSession(session, ({ state }) => adviceFor(state).tone)
  const line = useSession(session, ({ state }) => adviceFor(state).line)
  const clearedWave = useSession(session, ({ state }) => state.phase === 'break' && state.wave)

  const crosshair = useRef<CrosshairHandle>(null)
  /** The last press that did something, unless another control has since. */
  const lastPress = useRef<TimedPress>(undefined)
  const [quitting, setQuitting] = useState(false)
  // A lesson may end the match, or begin another, under the question.
  const playing = useSession(session, ({ status }) => status === 'playing')
  if (quitting && !playing) setQuitting(false)

  function act(action: Action, by?: TimedPress): void {
    lastPress.current = by
    session.act(action)
  }

  const unmark = (): void => act({ type: 'unmark' })

  function press(spot: Point): void {
    const action = actionAt(spot, session.store.getState().state)
    const now = { ...spot, ms: session.shownMs() }
    if (!action || (lastPress.current && isDoubleTap(lastPress.current, now))) return
    act(action, now)
  }

  function markNext(): void {
    const next = nextToMark(session.store.getState().state)
    if (!next) return
    act({ type: 'mark', id: next.id })
    crosshair.current?.moveTo(next)
  }

  // The key is N, since a pupil would still be pressing Enter when the end panel opens.
  useKeys(live, { n: markNext, escape: unmark })

  return (
    <>
      <PoolScreen
        session={session}
        looks={looks}
        tallies={TALLIES}
        onPress={press}
        onQuit={() => setQuitting(true)}
        crosshair={crosshair}
        heading={
          <p className={css.rule}>
            {numbersText.ruleStart} <strong>{unbroken(describeRule(settings))}</strong>
          </p>
        }
        banner={clearedWave && <p className={css.banner}>{numbersText.waveCleared(clearedWave)}</p>}
      >
        <div className={css.advice} data-tone={tone}>
          <p role="status">{line}</p>
          {tone === 'aim' && <ToolButton onClick={unmark}>{numbersText.unmark}</ToolButton>}
        </div>
      </PoolScreen>
      {quitting && <QuitDialog session={session} onClose={() => setQuitting(false)} />}
    </>
  )
}
