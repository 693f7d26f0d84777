import { MAX_CATCH_UP_MS, type Recording } from '@fliperama/game-loop'
import { type FrameListener, isRunning, type Session, type View } from '../view.ts'
import { openCore, type Parts } from './core.ts'
import { type Matches, matchesOf } from './matches.ts'

/** What only the cabinet does with a session. */
export interface SessionControls extends Session, Matches {
  advance(elapsedMs: number): void
  /** Another view of the same match. */
  show(view: View): void
  recording(): Recording
}

function listen<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export async function openSession(parts: Parts): Promise<SessionControls> {
  const frameListeners = new Set<FrameListener<unknown>>()
  const tickListeners = new Set<() => void>()
  const core = await openCore(parts, () => {
    for (const listener of tickListeners) listener()
  })
  const { state, loop, store, update, fail } = core
  const matches = matchesOf(core, parts)
  let shownMs = 0

  return {
    ...matches,
    store,
    fail,
    frame: loop.frame,
    recording: () => state.match.recording(),
    answers: () => state.match.answers(),
    memory: () => state.match.recording().memory,
    shownMs: () => shownMs,
    onFrame: (listener) => listen(frameListeners, listener),
    beforeTick: (listener) => listen(tickListeners, listener),
    show: (view) => update(() => Object.assign(state, { view })),
    dress: (outfit) =>
      update(() => {
        state.host.dress?.(outfit)
        state.hosted.player &&= { ...state.hosted.player, outfit }
      }),
    act: (action) =>
      update(() => {
        matches.renewIfAbandoned()
        state.actedAt = Date.now()
        if (state.status === 'playing' && store.getState().live) state.match.act(action)
      }),
    resume: (reason) => update(() => loop.resume(reason)),
    step: (ticks) => update(() => isRunning(state) && loop.step(ticks)),
    pause: (reason) =>
      update(() => {
        if (reason === 'player' && !isRunning(state)) return
        loop.pause(reason)
        if (reason === 'hidden') state.hasProgress = true
        parts.speaker.stopAll()
      }),
    advance: (elapsedMs) =>
      update(() => {
        shownMs += Math.min(elapsedMs, MAX_CATCH_UP_MS)
        matches.renewIfAbandoned()
        if (isRunning(state)) loop.advance(elapsedMs)
        for (const listener of frameListeners) listener(loop.frame(), elapsedMs)
      }),
  }
}
