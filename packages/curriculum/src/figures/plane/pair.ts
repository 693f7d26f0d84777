import { type Drawing, defineFigure, type Figure } from '../drawing.ts'

const GAP = 24
const ROOM = { width: 280, height: 140 }

function draw(both: readonly [Figure, Figure]): Drawing {
  const [left, right] = both.map((one) => one.draw()) as [Drawing, Drawing]
  const [wide, tall] = [left.width + right.width, Math.max(left.height, right.height)]
  const scale = Math.min(ROOM.width / wide, ROOM.height / tall)
  const placed = ({ shapes, height }: Drawing, x: number) => ({
    shapes,
    x,
    y: ((tall - height) * scale) / 2,
    scale,
  })
  return {
    width: wide * scale + GAP,
    height: tall * scale,
    shapes: [placed(left, 0), placed(right, left.width * scale + GAP)],
  }
}

/** Two small figures, side by side and enlarged alike. */
export const pair = defineFigure<readonly [Figure, Figure]>(
  'pair',
  ([left, right]) => `À esquerda: ${left.alt} À direita: ${right.alt}`,
  draw,
)
