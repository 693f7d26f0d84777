import { type Session, useHeld, useSession } from '@fliperama/cabinet'
import { type ReactNode, useEffect } from 'react'
import type { Action } from '../rules/classic.ts'
import type { State } from '../rules/state.ts'
import { type Control, DrivingButtons, STEERING_KEYS, steeringOf } from './driving-buttons.tsx'

const KEYS: Record<string, Control> = {
  ...STEERING_KEYS,
  Space: 'pedal',
  ArrowDown: 'pedal',
  KeyS: 'pedal',
}

export function Controls({ session }: { session: Session<State, Action> }): ReactNode {
  const driving = useSession(session, ({ live, state }) => live && state.phase === 'racing')
  const steering = useSession(session, ({ state }) => state.steering)
  const braking = useSession(session, ({ state }) => state.braking)
  const held = useHeld(driving, KEYS)

  useEffect(
    () =>
      session.beforeTick(() => {
        const controls = held.take()
        const { state } = session.store.getState()
        const direction = steeringOf(controls)
        const on = controls.has('pedal')
        if (direction !== state.steering) session.act({ type: 'steer', direction })
        if (on !== state.braking) session.act({ type: 'brake', on })
      }),
    [session, held],
  )

  return (
    <DrivingButtons
      held={held}
      driving={driving}
      steering={steering}
      pedal="brake"
      pedalDown={braking}
    />
  )
}
