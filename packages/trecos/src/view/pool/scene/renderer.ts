// Despite its name, this import is what lets Pixi run where a strict CSP forbids `eval`.
import 'pixi.js/unsafe-eval'
import {
  autoDetectRenderer,
  getMaxFragmentPrecision,
  getTestContext,
  type Renderer,
  Ticker,
} from 'pixi.js'

// Pixi's housekeeping would otherwise run a frame loop of its own.
Ticker.system.autoStart = false

// Pixi opens a GL context to ask this once, and would keep it alive for as long as the page.
getMaxFragmentPrecision()
getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext()

export function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  return autoDetectRenderer({
    canvas,
    preference: ['webgl', 'canvas'],
    // Pixi's own input and accessibility layers: the page does both.
    skipExtensionImports: true,
  })
}
