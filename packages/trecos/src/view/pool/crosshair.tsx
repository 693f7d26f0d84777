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
import { POOL_SIDE_LEMBAS } from '../../rules/tuning.ts'

const LEMBAS_PER_SECOND = 0.5
/** After a stall, the crosshair must not leap across the pool. */
const LONGEST_FRAME_MS = 250

const KEYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

const inPool = (lembas: number): number => Math.min(POOL_SIDE_LEMBAS, Math.max(0, lembas))

function place(mark: HTMLElement | null, { x, y }: Point): void {
  if (!mark) return
  mark.hidden = false
  mark.style.left = `${x * 100}%`
  mark.style.top = `${y * 100}%`
}

export interface CrosshairHandle {
  moveTo(spot: Point): void
}

interface Props {
  ref?: Ref<CrosshairHandle>
  session: Pick<Session, 'store' | 'onFrame'>
  onDrop(at: Point): void
  onMove(to: Point): void
}

/** The keyboard's aim. It is no part of the match, so it moves in real time, paused or not. */
export function Crosshair({ ref, session, onDrop, onMove }: Props): ReactNode {
  const live = useSession(session, (snapshot) => snapshot.live)
  const held = useHeld(live, KEYS)
  const mark = useRef<HTMLDivElement>(null)
  const aim = useRef<Point>({ x: 0.5, y: 0.5 })
  const moved = useEffectEvent(onMove)

  useImperativeHandle(ref, () => ({
    moveTo({ x, y }) {
      aim.current = { x, y }
      place(mark.current, aim.current)
    },
  }))

  useKeys(live, {
    Space() {
      place(mark.current, aim.current)
      onDrop(aim.current)
    },
  })

  useEffect(
    () =>
      session.onFrame((_frame, elapsedMs) => {
        const reach = (Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000) * LEMBAS_PER_SECOND
        for (const way of held.take()) {
          const { x, y } = aim.current
          aim.current = { x: inPool(x + way.x * reach), y: inPool(y + way.y * reach) }
          place(mark.current, aim.current)
          moved(aim.current)
        }
      }),
    [session, held],
  )

  return <div ref={mark} className="trecos-crosshair" hidden />
}
