// Despite its name, this import is what lets Pixi run where a strict CSP forbids `eval`.
import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, type Renderer, Ticker } from 'pixi.js'

// Pixi's housekeeping would otherwise run a frame loop of its own.
Ticker.system.autoStart = false

export function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  return autoDetectRenderer({
    canvas,
    preference: ['webgl', 'canvas'],
    // Pixi's own input and accessibility layers: the page does both.
    skipExtensionImports: true,
  })
}
