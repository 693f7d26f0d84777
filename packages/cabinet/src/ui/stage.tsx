import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { type CreateScene, showScene } from '../scene.ts'
import type { Session } from '../session.ts'

interface Props<State> {
  session: Omit<Session<State>, 'act'>
  createScene: CreateScene<State>
}

/** Fills its parent with a game's canvas. */
export function Stage<State>({ session, createScene }: Props<State>): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  useLayoutEffect(
    () => (ref.current ? showScene(createScene, ref.current, session) : undefined),
    [session, createScene],
  )
  return <div ref={ref} className="stage" />
}
