import { type Session, useHeld, useKeys, useSession } from '@fliperama/cabinet'
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
} from 'react'
import type { Point } from '../../rules/pool/pool.ts'
import css from './crosshair.module.css'
import { clamp } from './looks.ts'

const LEMBAS_PER_SECOND = 0.5
/** After a stall, the crosshair must not leap across the pool. */
const LONGEST_FRAME_MS = 250

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

export interface CrosshairHandle {
  moveTo(spot: Point): void
}

interface Props {
  ref?: Ref<CrosshairHandle>
  session: Pick<Session, 'store' | 'onFrame'>
  onDrop(at: Point): void
  onMove?(to: Point): void
}

/** The keyboard's aim. It is no part of the match, so it moves in real time, paused or not. */
export function Crosshair({ ref, session, onDrop, onMove }: Props): ReactNode {
  const live = useSession(session, (snapshot) => snapshot.live)
  const held = useHeld(live, ARROWS)
  const mark = useRef<HTMLDivElement>(null)
  const aim = useRef<Point>({ x: 0.5, y: 0.5 })

  function moveTo({ x, y }: Point): void {
    aim.current = { x: clamp(x), y: clamp(y) }
    if (!mark.current) return
    mark.current.hidden = false
    mark.current.style.left = `${aim.current.x * 100}%`
    mark.current.style.top = `${aim.current.y * 100}%`
  }

  const followKeys = useEffectEvent((elapsedMs: number) => {
    const reach = (Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000) * LEMBAS_PER_SECOND
    for (const way of held.take()) {
      moveTo({ x: aim.current.x + way.x * reach, y: aim.current.y + way.y * reach })
      onMove?.(aim.current)
    }
  })

  useEffect(() => session.onFrame((_frame, elapsedMs) => followKeys(elapsedMs)), [session])
  useImperativeHandle(ref, () => ({ moveTo }))
  useKeys(live, {
    Space() {
      // Shows the crosshair, if no arrow has yet.
      moveTo(aim.current)
      onDrop(aim.current)
    },
  })

  return <div ref={mark} className={css.crosshair} hidden />
}
