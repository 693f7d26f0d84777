import { type Gpu, loadFont, prefersStillness, type Scene } from '@fliperama/cabinet'
import { interpolate } from '@fliperama/game-loop'
import { createFlatRenderer } from './flat/renderer.ts'
import { type Describe, lookOf } from './world/sight.ts'
import { worldOf } from './world/world.ts'

const LEAN_TICKS = 6
const UPRIGHT = 0.01

/** The scene of both modes: in 3D where it may use WebGL2, and otherwise with no download of Three. */
export async function createRoad<State>(
  canvas: HTMLCanvasElement,
  gpu: Gpu,
  describe: Describe<State>,
): Promise<Scene<State>> {
  const flat = gpu.webgl < 2
  const [three] = await Promise.all([flat ? undefined : import('./three/renderer.ts'), loadFont()])
  const renderer = three ? three.createThreeRenderer(canvas, gpu) : createFlatRenderer(canvas)
  let aspect = 1
  let drawn = { look: '', tick: 0, lean: 0 }

  return {
    flat,
    destroy: renderer.destroy,
    resize(width, height, pixelRatio) {
      renderer.resize(width, height, pixelRatio)
      aspect = width / height
      drawn.look = ''
    },
    draw(frame, detail) {
      const seen = describe(frame)
      const { tick, steering } = seen
      const eased = interpolate(
        drawn.lean,
        steering,
        Math.min(1, Math.abs(tick - drawn.tick) / LEAN_TICKS),
      )
      const lean = Math.abs(eased - steering) < UPRIGHT ? steering : eased
      const sight = {
        ...seen,
        steering: lean,
        crashedAt: prefersStillness() ? undefined : seen.crashedAt,
      }
      const before = drawn.look
      drawn = { look: lookOf(sight), tick, lean }
      if (drawn.look === before) return false
      renderer.render(worldOf(sight, { ...detail, shadows: detail.shadows && !flat }, aspect))
      return true
    },
  }
}
