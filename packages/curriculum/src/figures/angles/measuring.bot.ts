import { pathsOf } from '../laid-out.bot.ts'

// A protractor for tests, which reads only the shapes.

/** The points that a path passes through. */
export const pointsIn = ({ path }) =>
  [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)(?=[MLAZ]|$)/g)].map(([, x, y]) => [+x, +y])

const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v)

/** By the law of cosines, in whole degrees. */
export function angleOf(one, vertex, other) {
  const [p, q, r] = [distance(one, vertex), distance(vertex, other), distance(one, other)]
  return Math.round(
    (Math.acos(Math.max(-1, (p * p + q * q - r * r) / (2 * p * q))) * 180) / Math.PI,
  )
}

export const anglesOf = (corners) =>
  corners.map((vertex, at) =>
    angleOf(corners.at(at - 1), vertex, corners[(at + 1) % corners.length]),
  )

export const polygonIn = (figure) => anglesOf(pointsIn(pathsOf(figure)[0]))

/** Each slice of a circle, in the order drawn. */
export const wedgesIn = (figure) =>
  pathsOf(figure)
    .filter(
      ({ path, stroke, fill }) => stroke && fill && /^M[^A-Z]+L[^A-Z]+(A[^A-Z]+){2}Z$/.test(path),
    )
    .map((shape) => {
      const [vertex, from, middle, to] = pointsIn(shape)
      return angleOf(from, vertex, middle) + angleOf(middle, vertex, to)
    })

/** The angle between each pair of thick sides. */
export const sidesIn = (figure) =>
  pathsOf(figure)
    .filter(
      ({ path, width }) =>
        width > 2.5 && /^(M?[-\d. ]+L[-\d. ]+){2}$|^M[^A-Z]+(L[^A-Z]+){2}$/.test(path),
    )
    .map((shape) => {
      const points = pointsIn(shape)
      return points.length === 3 ? angleOf(...points) : angleOf(...points.slice(1))
    })
