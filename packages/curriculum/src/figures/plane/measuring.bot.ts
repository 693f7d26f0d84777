import { pathsOf } from '../laid-out.bot.ts'

// A ruler and a protractor for what was drawn. They share no arithmetic with the figures.

export const cornersIn = (path) =>
  [...path.matchAll(/[ML](-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)])

export const gap = (one, other) =>
  Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2] || 0) ** 2)

/** Drawn points are rounded, so near is equal. */
export const near = (one, other, slack = 0.2) => Math.abs(one - other) < slack

const side = ([x, y], [toX, toY], [pointX, pointY]) =>
  (toX - x) * (pointY - y) - (toY - y) * (pointX - x)

export function measure(corners) {
  const at = (index) => corners.at(index % corners.length)
  const area = corners.reduce((sum, _, i) => sum + side(at(0), at(i), at(i + 1)), 0) / 2
  const lengths = corners.map((_, i) => gap(at(i), at(i + 1)))
  const angles = corners.map((_, i) => {
    const [a, b, c] = [lengths.at(i - 1), lengths[i], gap(at(i - 1), at(i + 1))]
    const cosine = Math.max(-1, Math.min(1, (a * a + b * b - c * c) / (2 * a * b)))
    const angle = (Math.acos(cosine) * 180) / Math.PI
    return side(at(i - 1), at(i), at(i + 1)) * area < 0 ? 360 - angle : angle
  })
  const straddles = (i, j) => side(at(i), at(i + 1), at(j)) * side(at(i), at(i + 1), at(j + 1)) < 0
  const crosses =
    corners.length < 12 &&
    corners.some((_, i) => corners.some((_, j) => straddles(i, j) && straddles(j, i)))
  return { corners, lengths, angles, crosses, area: Math.abs(area) }
}

/** A solver is asked of each option in turn, and need measure the question only once. */
export function once(work) {
  const done = new Map()
  return (key) => (done.has(key) ? done : done.set(key, work(key))).get(key)
}

/** The main outline of a plane figure, which is the first with an ink edge. */
export const contourOf = once((figure) => {
  const { path } = pathsOf(figure).find(({ stroke }) => stroke === 'ink')
  return { ...measure(cornersIn(path)), closed: path.endsWith('Z') }
})
