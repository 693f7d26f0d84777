import { type Frame, Refusal } from '@fliperama/game-loop'
import type { Session } from './session.ts'
import { text } from './text.ts'

/** A renderer on a canvas. It draws from the state alone, so it can be rebuilt at any moment. */
export interface Scene<State> {
  /** In CSS pixels, never zero. */
  resize(width: number, height: number, pixelRatio: number): void
  draw(frame: Frame<State>): void
  /** Must release the GL context: browsers keep only sixteen. */
  destroy(): void
}

export type CreateScene<State> = (canvas: HTMLCanvasElement) => Scene<State> | Promise<Scene<State>>

/** A 4K screen on a weak graphics chip is drawn at about Full HD and stretched. */
const MAX_PIXELS = 1920 * 1080
/** A driver that fails this often in this time would only go on failing. */
const LOSS_LIMIT = { losses: 5, withinMs: 10_000 }

type Stage<State> = Omit<Session<State>, 'act'>

/** Redraws when the frame or the size changes. Returns the function that stops it. */
export function keepDrawn<State>(
  scene: Omit<Scene<State>, 'destroy'>,
  holder: HTMLElement,
  session: Stage<State>,
): () => void {
  let drawn: Frame<State> | undefined

  function draw(frame: Frame<State>): void {
    if (frame.current === drawn?.current && frame.blend === drawn.blend) return
    drawn = frame
    scene.draw(frame)
  }

  function fit(): void {
    const width = Math.max(1, holder.clientWidth)
    const height = Math.max(1, holder.clientHeight)
    scene.resize(
      width,
      height,
      Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height))),
    )
    // Resizing clears a canvas, and no new frame may come: the game can be paused.
    drawn = undefined
    draw(session.frame())
  }

  fit()
  const observer = new ResizeObserver(fit)
  observer.observe(holder)
  const stopDrawing = session.onFrame(draw)
  return () => {
    observer.disconnect()
    stopDrawing()
  }
}

/** Shows a scene in `holder`, with the match paused whenever there is none. Returns the teardown. */
export function showScene<State>(
  createScene: CreateScene<State>,
  holder: HTMLElement,
  session: Stage<State>,
): () => void {
  let lossTimes: number[] = []
  let mount: AbortController

  async function build({ signal }: AbortController): Promise<void> {
    session.pause('graphics')
    // A canvas whose context was released cannot get another, so each scene has its own.
    const canvas = holder.appendChild(document.createElement('canvas'))
    signal.addEventListener('abort', () => canvas.remove())
    canvas.addEventListener('webglcontextlost', rebuild, { signal })

    const scene = await createScene(canvas)
    if (signal.aborted) return scene.destroy()
    signal.addEventListener('abort', scene.destroy)
    signal.addEventListener('abort', keepDrawn(scene, holder, session))
    session.resume('graphics')
  }

  function start(): void {
    const attempt = new AbortController()
    mount = attempt
    build(attempt).catch((error) => attempt.signal.aborted || session.fail(error))
  }

  function rebuild({ timeStamp }: Event): void {
    mount.abort()
    lossTimes = [...lossTimes.filter((at) => timeStamp - at < LOSS_LIMIT.withinMs), timeStamp]
    if (lossTimes.length < LOSS_LIMIT.losses) start()
    else session.fail(new Refusal(text.graphicsLost))
  }

  start()
  return () => mount.abort()
}
