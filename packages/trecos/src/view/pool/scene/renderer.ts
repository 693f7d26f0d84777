// Despite its name, this import is what lets Pixi run where a strict CSP forbids `eval`.
import 'pixi.js/unsafe-eval'
import type { Gpu } from '@fliperama/cabinet'
import {
  CanvasRenderer,
  getMaxFragmentPrecision,
  getTestContext,
  type Renderer,
  Ticker,
  WebGLRenderer,
} from 'pixi.js'

// Pixi's housekeeping would otherwise run a frame loop of its own.
Ticker.system.autoStart = false

// Pixi opens a GL context to ask this once, and would keep it alive for as long as the page.
getMaxFragmentPrecision()
getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext()

/** The basin, the murk, the caustics and the atlas. */
const TEXTURES = 4

/** Both renderers come with the game, so that a change in mid-match needs no network. */
export async function createRenderer(canvas: HTMLCanvasElement, { webgl }: Gpu): Promise<Renderer> {
  const renderer = webgl > 0 ? new WebGLRenderer() : new CanvasRenderer()
  // The extensions are Pixi's own input and accessibility layers: the page does both.
  await renderer.init({ canvas, background: 'white', skipExtensionImports: true })
  // Its shader has a branch for each texture that it could batch, and software WebGL runs them all.
  renderer.limits.maxBatchableTextures = TEXTURES
  return renderer
}
