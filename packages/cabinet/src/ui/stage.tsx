import type { Frame } from '@fliperama/game-loop'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { type CreateScene, keepDrawn, showScene } from '../scene.ts'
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

interface SketchProps<State> {
  session: Omit<Session<State>, 'act'>
  /** Gets a cleared canvas, measured in CSS pixels. */
  draw(
    brush: CanvasRenderingContext2D,
    size: { width: number; height: number },
    frame: Frame<State>,
  ): void
}

/** Fills its parent with a 2D canvas that follows the match: for a small moving picture in a HUD. */
export function Sketch<State>({ session, draw }: SketchProps<State>): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const brush = ref.current?.getContext('2d')
    const holder = ref.current?.parentElement
    if (!brush || !holder) return
    let size = { width: 0, height: 0 }
    const sketch = {
      resize(width: number, height: number, pixelRatio: number) {
        size = { width, height }
        Object.assign(brush.canvas, { width: width * pixelRatio, height: height * pixelRatio })
        brush.scale(pixelRatio, pixelRatio)
      },
      draw(frame: Frame<State>) {
        brush.clearRect(0, 0, size.width, size.height)
        draw(brush, size, frame)
      },
    }
    return keepDrawn(sketch, holder, session)
  }, [session, draw])
  return (
    <div className="stage">
      <canvas ref={ref} />
    </div>
  )
}
