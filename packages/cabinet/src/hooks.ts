import { type RefObject, useLayoutEffect, useRef } from 'react'
import { useStore } from 'zustand'
import type { Session, Snapshot } from './session.ts'

/** Renders again only when the selected value changes, so select primitives or stable objects. */
export function useSession<State, Selected>(
  session: Pick<Session<State>, 'store'>,
  select: (snapshot: Snapshot<State>) => Selected,
): Selected {
  return useStore(session.store, select)
}

/** Lets a long-lived listener see the newest value without being attached again. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const ref = useRef(value)
  useLayoutEffect(() => {
    ref.current = value
  })
  return ref
}
