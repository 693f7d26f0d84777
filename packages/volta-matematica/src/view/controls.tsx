import { HoldButton, type Session, useHeld, useSession } from '@fliperama/cabinet'
import { type ReactNode, useEffect } from 'react'
import type { Action } from '../rules/classic.ts'
import type { State } from '../rules/state.ts'
import { text } from '../text.ts'

type Control = 'left' | 'right' | 'brake'

const KEYS: Record<string, Control> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  Space: 'brake',
  ArrowDown: 'brake',
  KeyS: 'brake',
}

/** Drawn, since phones turn the characters ◀ and ▶ into emoji. */
const SHAPES: Record<Control, string> = {
  left: 'M17 5v14L5 12z',
  right: 'M7 5v14l12-7z',
  brake: 'M6 6h12v12H6z',
}

function steeringOf(controls: Set<Control>): State['steering'] {
  if (controls.has('left') === controls.has('right')) return 0
  return controls.has('left') ? -1 : 1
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
        const on = controls.has('brake')
        if (direction !== state.steering) session.act({ type: 'steer', direction })
        if (on !== state.braking) session.act({ type: 'brake', on })
      }),
    [session, held],
  )

  const button = (control: Control, active: boolean): ReactNode => (
    <HoldButton
      held={held}
      control={control}
      label={text[control]}
      className={`race-${control}`}
      active={active}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SHAPES[control]} />
      </svg>
      {control === 'brake' && <span>{text.brake}</span>}
    </HoldButton>
  )

  return (
    <div className="race-controls" data-driving={driving}>
      {button('left', steering === -1)}
      {button('right', steering === 1)}
      {button('brake', braking)}
    </div>
  )
}
