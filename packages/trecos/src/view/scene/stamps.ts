import { Container, Sprite, type Texture } from 'pixi.js'
import type { Point } from '../../rules/state.ts'

/** Draws a square picture, centred at a point, over everything drawn before it. In lembas. */
export type Stamp = (
  texture: Texture,
  at: Point,
  side: number,
  alpha?: number,
  rotation?: number,
) => void

/** Lets each frame be drawn from scratch, while the sprites behind it are reused. */
export function createStamps(): {
  container: Container
  redraw(draw: (stamp: Stamp) => void): void
} {
  const container = new Container()
  const sprites: Sprite[] = []
  let used = 0

  const stamp: Stamp = (texture, { x, y }, side, alpha = 1, rotation = 0) => {
    const sprite = sprites[used] ?? container.addChild(new Sprite({ anchor: 0.5 }))
    sprites[used++] = sprite
    sprite.texture = texture
    sprite.position.set(x, y)
    sprite.scale.set(side / texture.width)
    sprite.alpha = alpha
    sprite.rotation = rotation
    sprite.visible = true
  }

  return {
    container,
    redraw(draw) {
      used = 0
      draw(stamp)
      for (const spare of sprites.slice(used)) spare.visible = false
    },
  }
}
