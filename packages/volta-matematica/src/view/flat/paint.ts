import { NEAREST_UNITS } from '../world/camera.ts'
import { css, mixed, type Rgb } from '../world/colour.ts'
import type { Decal } from '../world/model.ts'
import { dot, minus, ORIGIN } from '../world/shapes.ts'
import type { Face, Solid } from '../world/solid.ts'
import { fogAt, type Lens, outlineOf, type Pose, type Spot, spotOf } from './lens.ts'

export type Brush = CanvasRenderingContext2D

export function fill(brush: Brush, style: Brush['fillStyle'], ...outlines: Spot[][]): void {
  brush.fillStyle = style
  brush.beginPath()
  for (const outline of outlines) {
    outline.forEach(({ x, y }, index) => {
      if (index === 0) brush.moveTo(x, y)
      else brush.lineTo(x, y)
    })
  }
  brush.fill()
}

const clearStyles = new WeakMap<Rgb, string>()

function styleOf(colour: Rgb, haze: Rgb, fog: number): string {
  if (fog > 0) return css(mixed(colour, haze, fog))
  const style = clearStyles.get(colour) ?? css(colour)
  clearStyles.set(colour, style)
  return style
}

/** With no `haze`, there is no fog. */
export function paintSolid(brush: Brush, lens: Lens, pose: Pose, solid: Solid, haze?: Rgb): void {
  const isFacing = ({ normal, corners: [corner = ORIGIN] }: Face): boolean =>
    dot(normal, minus(pose.eye, corner)) > 0
  const faces = solid.filter(isFacing)
  const fog = haze ? fogAt(pose.seen(faces[0]?.corners[0] ?? ORIGIN)[2]) : 0
  const outlines = faces.map(({ corners }) => outlineOf(lens, pose, corners))
  faces.forEach(({ colour }, index) => {
    // The first covers the whole solid, or the background would show through its seams.
    const area = index === 0 ? outlines : outlines.slice(index, index + 1)
    fill(brush, styleOf(colour, haze ?? colour, fog), ...area)
  })
}

/** A canvas cannot taper a picture, so it takes the width that it has half-way along. */
export function paintDecal(brush: Brush, lens: Lens, pose: Pose, decal: Decal): void {
  const { picture, shape, glows } = decal
  const seen = shape.map(pose.seen)
  if (seen.some((corner) => corner[2] < NEAREST_UNITS)) return
  const [a, b, c, d] = seen.map((corner) => spotOf(lens, corner)) as [Spot, Spot, Spot, Spot]
  const [near, far] = [b.x - a.x, c.x - d.x]
  const width = (2 * near * far) / (near + far)
  const [top, bottom] = [(c.x + d.x) / 2, (a.x + b.x) / 2]
  const [topY, bottomY] = [(c.y + d.y) / 2, (a.y + b.y) / 2]
  brush.setTransform(width, 0, bottom - top, bottomY - topY, top - width / 2, topY)
  brush.globalAlpha = 1 - fogAt(seen[0]?.[2] ?? 0)
  if (glows) brush.globalCompositeOperation = 'lighter'
  brush.drawImage(picture, 0, 0, 1, 1)
  brush.globalCompositeOperation = 'source-over'
  brush.globalAlpha = 1
  brush.resetTransform()
}
