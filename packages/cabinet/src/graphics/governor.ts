import { type Range, STEPS, type Step } from './quality.ts'

/** Frames are judged a second at a time, and never on so few that one stall decides. */
const WINDOW = { ms: 1000, frames: 5 }
/** A battery saver holds the screen to 30 frames a second, which no lower step would change. */
const SAVER_MS = { shortest: 25, longest: 36 }
const SMOOTH_WINDOWS_TO_CLIMB = 5
/** After a climb that did not hold, the next waits this many times longer: no see-saw. */
const BACK_OFF = 6
const SLOW_WINDOWS_TO_GIVE_UP = 3

export interface Governor {
  step(): Step
  /** Whether even the lowest step is slow. */
  isSpent(): boolean
  /** `elapsedMs` is since the frame before. */
  note(elapsedMs: number, drew: boolean): void
}

/** Picks the best step that this machine draws smoothly, from the time between frames. */
export function createGovernor({ best, first, worst }: Range): Governor {
  let index = first
  let frames: number[] = []
  let drewLast = false
  let mayBeSaving = true
  let patience = SMOOTH_WINDOWS_TO_CLIMB
  let climbed = false
  let streak = { smooth: 0, slow: 0 }
  const step = (): Step => STEPS[index] ?? STEPS[0]

  function move(by: 1 | -1): void {
    if (by > 0 && climbed) patience *= BACK_OFF
    climbed = by < 0
    index += by
    streak = { smooth: 0, slow: 0 }
  }

  function judge(frameMs: number): void {
    const keepsUp = (fps: number): boolean =>
      frameMs <= 1000 / fps || (mayBeSaving && frameMs <= SAVER_MS.longest)
    streak = {
      smooth: keepsUp(step().ampleFps) ? streak.smooth + 1 : 0,
      slow: keepsUp(step().leastFps) ? 0 : streak.slow + 1,
    }
    if (streak.slow > 0 && index < worst) move(1)
    else if (streak.smooth >= patience && index > best) move(-1)
  }

  return {
    step,
    isSpent: () => index === STEPS.length - 1 && streak.slow >= SLOW_WINDOWS_TO_GIVE_UP,
    note(elapsedMs, drew) {
      if (elapsedMs > 0 && elapsedMs < SAVER_MS.shortest) mayBeSaving = false
      // A still screen is always fast, and says nothing of a moving one.
      if (drewLast && drew) frames.push(elapsedMs)
      drewLast = drew
      const totalMs = frames.reduce((sum, ms) => sum + ms, 0)
      if (totalMs < WINDOW.ms || frames.length < WINDOW.frames) return
      judge((totalMs - Math.max(...frames)) / (frames.length - 1))
      frames = []
    },
  }
}
