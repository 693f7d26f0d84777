import { type Gpu, loadFont, prefersStillness, type Scene } from '@fliperama/cabinet'
import { interpolate } from '@fliperama/game-loop'
import { createFlatRenderer } from './flat/renderer.ts'
import { sceneKey, type ToScene } from './world/scene-state.ts'
import { type Extra, worldOf } from './world/world.ts'

const LEAN_TICKS = 6
const UPRIGHT = 0.01

/** The scene of both modes: in 3D where it may use WebGL2, and otherwise with no download of Three. */
export async function createRoad<State>(
  canvas: HTMLCanvasElement,
  gpu: Gpu,
  toScene: ToScene<State>,
  extras: Extra[] = [],
): Promise<Scene<State>> {
  const flat = gpu.webgl < 2
  const [three] = await Promise.all([flat ? undefined : import('./three/renderer.ts'), loadFont()])
  const renderer = three ? three.createThreeRenderer(canvas, gpu) : createFlatRenderer(canvas)
  let aspect = 1
  let drawn = { key: '', tick: 0, lean: 0 }

  return {
    flat,
    destroy: renderer.destroy,
    resize(width, height, pixelRatio) {
      renderer.resize(width, height, pixelRatio)
      aspect = width / height
      drawn.key = ''
    },
    draw(frame, detail) {
      const seen = toScene(frame)
      const { tick, steering } = seen
      const share = Math.min(1, Math.abs(tick - drawn.tick) / LEAN_TICKS)
      const eased = interpolate(drawn.lean, steering, share)
      const lean = Math.abs(eased - steering) < UPRIGHT ? steering : eased
      const crashedAt = prefersStillness() ? undefined : seen.crashedAt
      const scene = { ...seen, steering: lean, crashedAt }
      const before = drawn.key
      drawn = { key: sceneKey(scene), tick, lean }
      if (drawn.key === before) return false
      renderer.render(
        worldOf(scene, { ...detail, shadows: detail.shadows && !flat }, aspect, extras),
      )
      return true
    },
  }
}
