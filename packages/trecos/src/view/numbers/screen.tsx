import { type Session, ToolButton, useKeys, useSession } from '@fliperama/cabinet'
import type { ReactNode } from 'react'
import type { Action } from '../../rules/numbers/numbers.ts'
import { markable, polluters, type State } from '../../rules/numbers/state.ts'
import { describeRule } from '../../rules/numbers/wording.ts'
import { isWhole, type Point } from '../../rules/pool/pool.ts'
import { numbersText, unbroken } from '../../text.ts'
import type { Tally } from '../pool/count.tsx'
import { trecoAt } from '../pool/looks.ts'
import { PoolScreen } from '../pool/pool-screen.tsx'
import { adviceFor } from './coach.ts'
import { looks } from './looks.ts'

export const WAVE: Tally<State> = {
  label: numbersText.wave,
  of: ({ wave, settings }) => `${wave}/${settings.waves}`,
}
const TALLIES: Tally<State>[] = [
  WAVE,
  { label: numbersText.left, of: (state) => polluters(state).filter(isWhole).length },
]

export function Screen({ session }: { session: Session<State, Action> }): ReactNode {
  const live = useSession(session, (snapshot) => snapshot.live)
  const settings = useSession(session, ({ state }) => state.settings)
  const tone = useSession(session, ({ state }) => adviceFor(state).tone)
  const line = useSession(session, ({ state }) => adviceFor(state).line)
  const clearedWave = useSession(session, ({ state }) => state.phase === 'break' && state.wave)
  const unmark = (): void => session.act({ type: 'unmark' })

  /** With a treco marked, even a press on another is a bomb: the spot to aim at can be under it. */
  function press(spot: Point): void {
    const { state } = session.store.getState()
    const treco = trecoAt(spot, state.trecos, settings.size)
    if (state.marked !== null) session.act({ type: 'bomb', ...spot })
    else if (treco) session.act({ type: 'mark', id: treco.id })
  }

  function markNext(): void {
    const { state } = session.store.getState()
    const choices = markable(state)
    const next = choices.find(({ id }) => id > (state.marked ?? -1)) ?? choices[0]
    if (next) session.act({ type: 'mark', id: next.id })
  }

  useKeys(live, { enter: markNext, escape: unmark })

  return (
    <PoolScreen
      session={session}
      looks={looks}
      tallies={TALLIES}
      onPress={press}
      heading={
        <p className="numbers-rule">
          {numbersText.ruleStart} <strong>{unbroken(describeRule(settings))}</strong>
        </p>
      }
      banner={
        clearedWave && <p className="numbers-banner">{numbersText.waveCleared(clearedWave)}</p>
      }
    >
      <div className="numbers-advice" data-tone={tone}>
        <p role="status">{line}</p>
        {tone === 'aim' && <ToolButton onClick={unmark}>{numbersText.unmark}</ToolButton>}
      </div>
    </PoolScreen>
  )
}
