import { arcadeFont, createBrush } from '@fliperama/cabinet'
import { css, rgb } from './colour.ts'
import type { Decal, Model } from './model.ts'
import { pair, type Shape } from './shapes.ts'

const SIGN_FONT_PIXELS = 104

/** The opacity at each place along a gradient, from 0 to 1. */
type Stops = Record<number, number>

function fade(gradient: CanvasGradient, colour: string, stops: Stops): CanvasGradient {
  for (const [at, alpha] of Object.entries(stops))
    gradient.addColorStop(Number(at), css(rgb(colour), alpha))
  return gradient
}

function disc(colour: string, stops: Stops): HTMLCanvasElement {
  const brush = createBrush(64, 64)
  brush.fillStyle = fade(brush.createRadialGradient(32, 32, 0, 32, 32, 32), colour, stops)
  brush.fillRect(0, 0, 64, 64)
  return brush.canvas
}

/** The light of two lamps, one on each side. */
export function halos(colour: string, shapeAt: (side: number) => Shape): Model {
  const picture = disc(colour, { 0: 1, 0.25: 0.55, 0.6: 0.15, 1: 0 })
  return { decals: pair((side) => ({ picture, shape: shapeAt(side), glows: true })) }
}

/** Stands in for a real shadow. */
export const fakeShadow = (shape: Shape): Model => ({
  decals: [{ picture: disc('#04081a', { 0.55: 0.55, 1: 0 }), shape }],
})

/** Two headlights' light on the road, from the bottom of the picture. */
export function beams(): HTMLCanvasElement {
  const brush = createBrush(128, 256)
  const upward = brush.createLinearGradient(0, 256, 0, 0)
  brush.fillStyle = fade(upward, '#ffd98a', { 0: 0.13, 0.35: 0.08, 1: 0 })
  // Cones of growing width, one over another, give a soft edge.
  for (let spread = 8; spread <= 40; spread += 4) {
    for (const side of [-1, 1]) {
      const near = 64 + side * 9
      const far = 64 + side * 22
      brush.fill(new Path2D(`M${near - 2} 256h4L${far + spread} 0H${far - spread}z`))
    }
  }
  return brush.canvas
}

/** Four times as wide as it is high. */
export function sign(word: string, ink: string, background: string, shape: Shape): Decal {
  const brush = createBrush(640, 160)
  brush.font = arcadeFont(SIGN_FONT_PIXELS)
  brush.textAlign = 'center'
  brush.fillStyle = background
  brush.fillRect(0, 0, 640, 160)
  brush.strokeStyle = brush.fillStyle = ink
  brush.lineWidth = 8
  brush.strokeRect(12, 12, 616, 136)
  brush.fillText(word, 320, 117)
  return { picture: brush.canvas, shape }
}
