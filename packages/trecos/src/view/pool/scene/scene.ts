import { type Gpu, loadFont, prefersStillness, type Scene } from '@fliperama/cabinet'
import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { CanvasSource, Texture } from 'pixi.js'
import type { Pool } from '../../../rules/pool/pool.ts'
import { blendOf } from '../looks.ts'
import { createAtlas } from './atlas.ts'
import type { Cast, Context } from './context.ts'
import { createRenderer } from './renderer.ts'
import { createStamps } from './stamps.ts'
import { paintBasin, paintCaustics, paintMurk } from './water.ts'

const CENTRE = { x: 0.5, y: 0.5 }

/** Two nets of light that slide over each other, which is what makes water shimmer. */
function drawCaustics({ stamp, pool, motion }: Context, caustics: Texture): void {
  const seconds = (pool.tick / TICKS_PER_SECOND) * motion
  for (const layer of [0, 1]) {
    const phase = seconds * (0.45 - layer * 0.8) + layer * 2
    const at = { x: 0.5 + Math.cos(phase) * 0.05, y: 0.5 + Math.sin(phase * 1.3) * 0.05 }
    const side = 1.2 + layer * 0.35 + Math.sin(phase * 1.7) * 0.025
    stamp(caustics, at, side, { alpha: 0.42 - layer * 0.17, rotation: (layer * Math.PI) / 2 })
  }
}

export async function createScene<State extends Pool>(
  canvas: HTMLCanvasElement,
  gpu: Gpu,
  createCast: () => Cast<State>,
): Promise<Scene<State>> {
  await loadFont()
  const atlas = createAtlas()
  const textureOf = (resource: HTMLCanvasElement): Texture =>
    new Texture({ source: new CanvasSource({ resource }) })
  const basin = textureOf(paintBasin())
  const caustics = textureOf(paintCaustics())
  const murk = textureOf(paintMurk())
  const cast = createCast()
  const stamps = createStamps()
  const renderer = await createRenderer(canvas, gpu)

  return {
    flat: gpu.webgl === 0,
    resize(width, height, pixelRatio) {
      renderer.resize(width, height, pixelRatio)
      // The only place where lembas become pixels.
      stamps.container.scale.set(width, height)
    },
    draw(frame, { effects, contrast }) {
      const pool = blendOf(frame)
      stamps.redraw((stamp) => {
        const motion = prefersStillness() ? 0 : 1
        const context = { stamp, atlas, pool, motion, markColour: contrast ? 0x000000 : 0xffffff }
        // Outlines are dark, so in high contrast the floor fades into a white page.
        stamp(basin, CENTRE, 1, { alpha: contrast ? 0.15 : 1 })
        if (!contrast) stamp(murk, CENTRE, 1, { alpha: cast.murkiness(pool) })
        if (effects) drawCaustics(context, caustics)
        cast.draw(context, frame.current)
      })
      renderer.render(stamps.container)
      return true
    },
    destroy() {
      stamps.container.destroy({ children: true })
      for (const { source } of [atlas, basin, caustics, murk]) source.destroy()
      cast.destroy?.()
      // Never `destroy(true)`, which empties pools that the next mount shares.
      renderer.destroy({ removeView: true })
    },
  }
}
