import { createBrush } from '@fliperama/cabinet'
import type { Texture } from 'three'
import { textureOf } from './model.ts'

function fade(gradient: CanvasGradient, stops: [at: number, alpha: number][]): CanvasGradient {
  for (const [at, alpha] of stops) gradient.addColorStop(at, `rgba(255, 255, 255, ${alpha})`)
  return gradient
}

export function haloTexture(): Texture {
  const brush = createBrush(64, 64)
  brush.fillStyle = fade(brush.createRadialGradient(32, 32, 0, 32, 32, 32), [
    [0, 1],
    [0.25, 0.55],
    [0.6, 0.15],
    [1, 0],
  ])
  brush.fillRect(0, 0, 64, 64)
  return textureOf(brush.canvas)
}

/** Two headlights' light on the road, from the bottom of the picture. */
export function beamTexture(): Texture {
  const brush = createBrush(128, 256)
  brush.fillStyle = fade(brush.createLinearGradient(0, 256, 0, 0), [
    [0, 0.13],
    [0.35, 0.08],
    [1, 0],
  ])
  // Cones of growing width, one over another, give a soft edge.
  for (let spread = 8; spread <= 40; spread += 4) {
    for (const side of [-1, 1]) {
      const near = 64 + side * 9
      const far = 64 + side * 22
      brush.fill(new Path2D(`M${near - 2} 256h4L${far + spread} 0H${far - spread}z`))
    }
  }
  return textureOf(brush.canvas)
}

export const SIGN_FONT_PIXELS = 104

/** Four times as wide as it is high. */
export function signTexture(word: string, font: string, ink: string, background: string): Texture {
  const brush = createBrush(640, 160)
  brush.fillStyle = background
  brush.fillRect(0, 0, 640, 160)
  brush.strokeStyle = brush.fillStyle = ink
  brush.lineWidth = 8
  brush.strokeRect(12, 12, 616, 136)
  brush.font = font
  brush.textAlign = 'center'
  brush.fillText(word, 320, 117)
  return textureOf(brush.canvas)
}
