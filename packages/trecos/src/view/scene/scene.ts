import { loadFont, prefersStillness, type Scene } from '@fliperama/cabinet'
import { interpolate, TICKS_PER_SECOND } from '@fliperama/game-loop'
import { CanvasSource, Texture } from 'pixi.js'
import type { State } from '../../rules/state.ts'
import { createAtlas, POINTS_FONT_PIXELS } from './atlas.ts'
import { createRenderer } from './renderer.ts'
import { createStamps } from './stamps.ts'
import { drawSwimmers, type Moment } from './swimmers.ts'
import { paintBasin, paintCaustics } from './water.ts'

const CENTRE = { x: 0.5, y: 0.5 }

/** Two nets of light that slide over each other, which is what makes water shimmer. */
function drawCaustics({ stamp, tick, liveliness }: Moment, caustics: Texture): void {
  const seconds = (tick / TICKS_PER_SECOND) * liveliness
  for (const layer of [0, 1]) {
    const phase = seconds * (0.45 - layer * 0.8) + layer * 2
    const at = { x: 0.5 + Math.cos(phase) * 0.05, y: 0.5 + Math.sin(phase * 1.3) * 0.05 }
    const side = 1.2 + layer * 0.35 + Math.sin(phase * 1.7) * 0.025
    stamp(caustics, at, side, 0.42 - layer * 0.17, (layer * Math.PI) / 2)
  }
}

export async function createScene(canvas: HTMLCanvasElement): Promise<Scene<State>> {
  const atlas = createAtlas(await loadFont(POINTS_FONT_PIXELS))
  const textureOf = (resource: HTMLCanvasElement): Texture =>
    new Texture({ source: new CanvasSource({ resource }) })
  const basin = textureOf(paintBasin())
  const caustics = textureOf(paintCaustics())
  const stamps = createStamps()
  const liveliness = prefersStillness() ? 0 : 1
  const renderer = await createRenderer(canvas)

  return {
    resize(width, height, pixelRatio) {
      renderer.resize(width, height, pixelRatio)
      // The only place where lembas become pixels.
      stamps.container.scale.set(width, height)
    },
    draw(frame) {
      const tick = interpolate(frame.previous.tick, frame.current.tick, frame.blend)
      stamps.redraw((stamp) => {
        const moment = { stamp, atlas, tick, liveliness }
        stamp(basin, CENTRE, 1)
        drawCaustics(moment, caustics)
        drawSwimmers(moment, frame)
      })
      renderer.render(stamps.container)
    },
    destroy() {
      stamps.container.destroy({ children: true })
      for (const { source } of [atlas, basin, caustics]) source.destroy()
      // Never `destroy(true)`, which empties pools that the next mount shares.
      renderer.destroy({ removeView: true })
    },
  }
}
