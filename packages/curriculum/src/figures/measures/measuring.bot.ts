import { pathsOf } from '../laid-out.bot.ts'

/** The points that a figure's paths of straight lines and arcs go through, in the whole drawing. */
export const outlinesOf = (figure, isWanted = () => true) =>
  pathsOf(figure)
    .filter(isWanted)
    .map(({ path, x, y, scale }) =>
      [...path.matchAll(/(?:[ML]|A\S+ \S+ 0 0 1 )(-?[\d.]+) (-?[\d.]+)/g)].map(
        ([, right, down]) => [x + right * scale, y + down * scale],
      ),
    )

export function extentOf(points, axis) {
  const all = points.map((point) => point[axis])
  return [Math.min(...all), Math.max(...all)]
}

export const sidesOf = (points) =>
  points.map(([x, y], at) => {
    const [toX, toY] = points[(at + 1) % points.length]
    return Math.hypot(toX - x, toY - y)
  })
