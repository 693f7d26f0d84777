import 'pixi.js/unsafe-eval'
import { Application, Sprite, Texture } from 'pixi.js'
import { ready } from './ready.js'

// One sprite that turns, with nothing tuned.
const app = new Application()
app.init({ resizeTo: window }).then(() => {
  document.body.append(app.canvas)
  const square = { texture: Texture.WHITE, anchor: 0.5, x: 640, y: 360, width: 400, height: 400 }
  const sprite = app.stage.addChild(new Sprite(square))
  app.ticker.add(({ deltaMS }) => {
    sprite.rotation += deltaMS / 1000
  })
  ready()
})
