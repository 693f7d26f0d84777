import { pathsOf } from '../../figures/laid-out.bot.ts'

// Solvers for what is drawn on squared paper. They compare lengths, and never turn a piece.

export const cellsIn = (option) =>
  option.split(' ').map(([letter, digit]) => [letter.charCodeAt(0) - 65, digit - 1])

export const sameSet = (one, other) =>
  one.map(String).sort().join(' ') === other.map(String).sort().join(' ')

const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v)
const near = (one, other) => Math.abs(one - other) < 0.05

/** Whether some way of pairing their points keeps every distance, times `scale`. */
function isCopy(one, other, scale = 1, paired = []) {
  if (one.length !== other.length) return false
  if (paired.length === one.length) return true
  const next = one[paired.length]
  return other.some(
    (point) =>
      paired.every((done, at) => near(distance(done, point), scale * distance(one[at], next))) &&
      isCopy(one, other, scale, [...paired, point]),
  )
}

/** The corners of a patch as they are drawn, or its squares. */
function pointsOf(figure, name) {
  const at = figure.shows.patches.findIndex((patch) => patch.name === name)
  const { path } = pathsOf(figure)[at + 1]
  const drawn = [...path.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [+x, +y])
  return figure.shows.patches[at].squares ?? drawn
}

function reflected([x, y], [[u, v], [s, t]]) {
  const [across, down] = [s - u, t - v]
  const share = ((x - u) * across + (y - v) * down) / (across ** 2 + down ** 2)
  return [2 * (u + share * across) - x, 2 * (v + share * down) - y]
}

const mirrors = (one, other, axis) =>
  one.length === other.length &&
  one.every((point) => other.some((twin) => near(distance(reflected(point, axis), twin), 0)))

const middles = (squares) => squares.map(([x, y]) => [x + 0.5, y + 0.5])

function angleAt(corners, at) {
  const [a, b, c] = [-1, 0, 1].map((step) => corners.at((at + step) % corners.length))
  const [p, q, r] = [distance(a, b), distance(b, c), distance(a, c)]
  return Math.round((Math.acos((p * p + q * q - r * r) / (2 * p * q)) * 180) / Math.PI)
}

const sideAt = (corners, at) => distance(corners[at], corners[(+at + 1) % corners.length])

export const paperSolvers = {
  'congruent-figures': ({ figure }, option) =>
    isCopy(pointsOf(figure, 'Modelo'), pointsOf(figure, option)),
  symmetry({ text, figure }, option) {
    const { patches, axes } = figure.shows
    const [{ corners, squares }] = patches
    if (corners) return mirrors(corners, corners, axes[0]) === (option === 'Sim')
    if (text.startsWith('Pinte'))
      return mirrors(middles(squares), middles(cellsIn(option)), axes[0])
    const at = patches.findIndex(({ name }) => name === option)
    return mirrors(middles(patches[at].squares), middles(patches[at + 1].squares), axes[at / 2])
  },
  enlarging({ text, figure }, option) {
    const [one, other] = figure.shows.patches
    if (text.startsWith('Qual'))
      return [1.5, 2, 3].some((scale) =>
        isCopy(pointsOf(figure, 'Modelo'), pointsOf(figure, option), scale),
      )
    if (text.startsWith('Termine')) {
      const [small, corner, ...given] = other.squares
      const halved = [corner, ...given, ...cellsIn(option)].map((at) =>
        at.map((value, axis) => small[axis] + Math.floor((value - corner[axis]) / 2)),
      )
      return sameSet(
        halved,
        [small, ...one.squares].flatMap((at) => [at, at, at, at]),
      )
    }
    const [marks, measure] = one.sides ? ['sides', sideAt] : ['angles', angleAt]
    const labels = [one, other].flatMap((patch) =>
      Object.entries(patch[marks]).map(([at, label]) => [label, measure(patch.corners, +at)]),
    )
    return labels.every(
      ([label, size]) => Number.parseInt(label === '?' ? option : label, 10) === size,
    )
  },
}
