import type { Renderer } from '../world/world.ts'
import { createSky, paintLand } from './backdrop.ts'
import { paintCutOut } from './cut-outs.ts'
import { lensOf, poseOf } from './lens.ts'
import { paintDecal, paintSolid } from './paint.ts'

/** The world in perspective on a 2D canvas, painted from back to front. */
export function createFlatRenderer(canvas: HTMLCanvasElement): Renderer {
  const brush = canvas.getContext('2d', { alpha: false })
  if (!brush) throw new Error('No 2D canvas')
  let paintSky = createSky()

  return {
    resize(width, height, pixelRatio) {
      canvas.width = Math.max(1, Math.round(width * pixelRatio))
      canvas.height = Math.max(1, Math.round(height * pixelRatio))
      paintSky = createSky()
    },
    render({ camera, palette, things }) {
      const lens = lensOf(camera, canvas.width, canvas.height)
      paintSky(brush, lens, palette)
      paintLand(brush, lens, palette)
      for (const thing of things) {
        const { cutOutFrom = Number.POSITIVE_INFINITY, solids = [], decals = [] } = thing.model
        const far = camera.at[2] - thing.at[2] >= cutOutFrom
        if (far) paintCutOut(brush, lens, thing, palette.haze)
        if (far && decals.length === 0) continue
        const pose = poseOf(camera, thing)
        for (const solid of far ? [] : solids) paintSolid(brush, lens, pose, solid, palette.haze)
        for (const decal of decals) paintDecal(brush, lens, pose, decal)
      }
    },
    destroy() {
      // Safari frees a canvas's memory only when it shrinks.
      canvas.width = canvas.height = 0
    },
  }
}
