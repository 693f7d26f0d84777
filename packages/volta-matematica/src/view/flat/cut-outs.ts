import { createBrush } from '@fliperama/cabinet'
import { NEAREST_UNITS } from '../world/camera.ts'
import { css, type Rgb } from '../world/colour.ts'
import { type Model, once, type Thing } from '../world/model.ts'
import { ORIGIN } from '../world/shapes.ts'
import { fogAt, type Lens, outlineOf, type Pose, poseOf, spotOf } from './lens.ts'
import { type Brush, paintSolid } from './paint.ts'

/** A model painted once, and its shape in the colour of the haze. */
interface CutOut {
  picture: HTMLCanvasElement
  mist: Brush
  haze?: Rgb
  /** In units, from the model's origin. */
  box: readonly [left: number, top: number, width: number, height: number]
}

/** Where the camera is when it paints something that is beside the road, or on it. */
const VIEWPOINTS = { beside: [13, 3.5, 34], on: [0, 3.5, 13] } as const
const BESIDE_UNITS = 9
const LONGEST_SIDE_PIXELS = 320

/** `side` is -1 for the left of the road, 1 for the right and 0 for on it. */
function cut({ solids = [] }: Model, side: number): CutOut {
  const [across, up, back] = side === 0 ? VIEWPOINTS.on : VIEWPOINTS.beside
  const lensAt = (pixelsAUnit: number, left: number, top: number): Lens => ({
    at: [-side * across, up, back],
    dip: 0,
    fov: 0,
    zoom: back * pixelsAUnit,
    centre: { x: (-side * across - left) * pixelsAUnit, y: (-up - top) * pixelsAUnit },
  })
  const measuring = lensAt(1, 0, 0)
  const pose = poseOf(measuring, { at: ORIGIN })
  const spots = solids.flat().flatMap(({ corners }) => outlineOf(measuring, pose, corners))
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)]
  // With a clear margin, which gives it smooth edges at any size.
  const [left, top] = [Math.min(...xs) - 0.05, Math.min(...ys) - 0.05]
  const [width, height] = [Math.max(...xs) + 0.05 - left, Math.max(...ys) + 0.05 - top]
  const scale = LONGEST_SIDE_PIXELS / Math.max(width, height)
  const brush = createBrush(width * scale, height * scale)
  for (const solid of solids) paintSolid(brush, lensAt(scale, left, top), pose, solid)
  const mist = createBrush((width * scale) / 2, (height * scale) / 2)
  mist.drawImage(brush.canvas, 0, 0, mist.canvas.width, mist.canvas.height)
  mist.globalCompositeOperation = 'source-in'
  return { picture: brush.canvas, mist, box: [left, top, width, height] }
}

const cutOuts = once((model: Model) => once((side: number) => cut(model, side)))

export function paintCutOut(brush: Brush, lens: Lens, pose: Pose, thing: Thing, haze: Rgb): void {
  const { model, at, turn = ORIGIN, size = 1, opacity = 1 } = thing
  const seen = pose.seen(ORIGIN)
  if (seen[2] < NEAREST_UNITS) return
  const cutOut = cutOuts(model)(
    Math.abs(at[0]) > BESIDE_UNITS && !thing.turn ? Math.sign(at[0]) : 0,
  )
  const { x, y } = spotOf(lens, seen)
  const scale = (lens.zoom * size) / seen[2]
  if (Math.abs(x - lens.centre.x) > lens.centre.x + cutOut.box[2] * scale) return
  if (cutOut.haze !== haze) {
    cutOut.mist.fillStyle = css(haze)
    cutOut.mist.fillRect(0, 0, LONGEST_SIDE_PIXELS, LONGEST_SIDE_PIXELS)
    cutOut.haze = haze
  }

  const [cos, sin] = [Math.cos(turn[2]) * scale, Math.sin(turn[2]) * scale]
  const fog = fogAt(seen[2])
  brush.setTransform(cos, -sin, sin, cos, x, y)
  brush.globalAlpha = opacity
  brush.drawImage(cutOut.picture, ...cutOut.box)
  brush.globalAlpha = opacity * fog
  if (fog > 0) brush.drawImage(cutOut.mist.canvas, ...cutOut.box)
  brush.globalAlpha = 1
  brush.resetTransform()
}
