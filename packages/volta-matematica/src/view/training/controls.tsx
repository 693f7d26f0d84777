import { useSession } from '@fliperama/cabinet'
import { type ReactNode, useRef } from 'react'
import { isClosed, type Lane, type State } from '../../rules/training/state.ts'
import { isDriving } from '../../rules/training.ts'
import { type Control, DrivingButtons } from '../driving-buttons.tsx'
import { steeringIn, type TrainingProps } from './scene-state.ts'

/** A press moves one lane, and each time it has been held this long, one more. */
const HOLD_TICKS = 24

/** The next lane that is open, or at the road's edge the car's own. */
function beside(state: State, direction: number): Lane {
  const next = Math.min(2, Math.max(0, state.lane + direction)) as Lane
  return isClosed(state, next) ? ((next + direction) as Lane) : next
}

export function Controls({ session }: TrainingProps): ReactNode {
  const driving = useSession(session, ({ live, state }) => live && isDriving(state))
  const steering = useSession(session, ({ state }) => steeringIn(state))
  const rushing = useSession(session, ({ state }) => state.rushing)
  const heldTicks = useRef(0)

  function onPress(control: Control): void {
    if (control !== 'pedal') heldTicks.current = 0
    const lane = beside(session.store.getState().state, control === 'left' ? -1 : 1)
    session.act(control === 'pedal' ? { type: 'accelerate' } : { type: 'lane', lane })
  }

  function onHold(direction: number): void {
    heldTicks.current = direction === 0 ? 0 : heldTicks.current + 1
    const { state } = session.store.getState()
    const next = beside(state, direction)
    // A key held against the road's edge sends no action, so it does not count as an answer.
    if (heldTicks.current % HOLD_TICKS === 0 && next !== state.lane)
      session.act({ type: 'lane', lane: next })
  }

  return (
    <DrivingButtons
      pedal="accelerate"
      session={session}
      driving={driving}
      steering={steering}
      pedalDown={rushing}
      onPress={onPress}
      onHold={onHold}
    />
  )
}
