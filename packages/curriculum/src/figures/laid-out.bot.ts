import type { Figure, Shape } from './drawing.ts'
import { label } from './label.ts'

type Placed<Kind> = Kind & { x: number; y: number; scale: number; isTurned: boolean }
type Leaf = Exclude<Shape, { shapes: unknown }>

function flattened(
  shapes: readonly Shape[],
  x = 0,
  y = 0,
  scale = 1,
  isTurned = false,
): Placed<Leaf>[] {
  return shapes.flatMap((shape) => {
    const [left, top] = 'x' in shape ? [x + shape.x * scale, y + shape.y * scale] : [x, y]
    return 'shapes' in shape
      ? flattened(
          shape.shapes,
          left,
          top,
          scale * (shape.scale ?? 1),
          isTurned || Boolean(shape.turn),
        )
      : [{ ...shape, x: left, y: top, scale, isTurned }]
  })
}

const drawn = new WeakMap<Figure, Placed<Leaf>[]>()

/** A solver looks at one figure again for each option. */
function leavesOf(figure: Figure): Placed<Leaf>[] {
  const leaves = drawn.get(figure) ?? flattened(figure.draw().shapes)
  drawn.set(figure, leaves)
  return leaves
}

/** Each with the place of its origin in the whole drawing. */
export const pathsOf = (figure: Figure) =>
  leavesOf(figure).flatMap((shape) => ('path' in shape ? [shape] : []))

export const textsOf = (figure: Figure) =>
  leavesOf(figure).flatMap((shape) => ('text' in shape ? [shape] : []))

/** The upright texts that leave the drawing or run into one another. */
export function textFaults(figure: Figure): string[] {
  const { width, height } = figure.draw()
  const all = textsOf(figure)
    .filter(({ isTurned }) => !isTurned)
    .map(({ text, x, y, size, scale }) => ({
      text,
      x,
      y,
      // Letters have a little air at their sides, and digits fill only 0.72 of their line.
      across: (label(text, size * scale).width / 2) * 0.9,
      up: size * scale * 0.36,
    }))
  return all.flatMap(({ text, x, y, across, up }, index) => [
    ...(x < across || y < up || x + across > width || y + up > height ? [`${text} is cut`] : []),
    ...all
      .slice(index + 1)
      .filter(
        (other) =>
          Math.abs(other.x - x) < other.across + across && Math.abs(other.y - y) < other.up + up,
      )
      .map((other) => `${text} runs into ${other.text}`),
  ])
}

/** Where a slice of a circle begins and ends, in turns clockwise from the top. */
export function sweepOf({ path }: { path: string }): [number, number] {
  const numbers = (path.match(/-?[\d.]+/g) ?? []).map(Number)
  const turnOf = ([x = 0, y = 0]: number[]): number => (Math.atan2(x, -y) / (2 * Math.PI) + 1) % 1
  return [turnOf(numbers.slice(2, 4)), turnOf(numbers.slice(-2)) || 1]
}
