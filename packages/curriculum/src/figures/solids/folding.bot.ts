import { pathsOf } from '../laid-out.bot.ts'
import { cornersIn, gap, measure, near } from '../plane/measuring.bot.ts'

// Folds a net as it was drawn, by wrapping it round a solid built to its measures.

const upTo = (count) => [...Array(count).keys()]

/** Each face lists its vertices the same way round. */
export function polyhedron(kind, base, height) {
  const count = base.length
  const [bottom, top] = [0, height].map((z) => base.map(([x, y]) => [x, y, z]))
  const after = (ring, at) => ring[(at + 1) % count]
  const tip = [0, 0, height]
  const floor = [...bottom].reverse()
  if (kind === 'pyramid') return [floor, ...bottom.map((at, i) => [at, after(bottom, i), tip])]
  return [floor, top, ...bottom.map((at, i) => [at, after(bottom, i), after(top, i), top[i]])]
}

export function ring(sides, side) {
  const radius = side / 2 / Math.sin(Math.PI / sides)
  const step = (2 * Math.PI) / sides
  return upTo(sides).map((at) => [radius * Math.cos(at * step), radius * Math.sin(at * step)])
}

/** Every prism, block and pyramid whose edges are as long as some of the net's. */
function* candidates(lengths) {
  for (const a of lengths)
    for (const b of lengths) {
      for (const sides of [3, 4, 5, 6, 7, 8]) {
        const base = ring(sides, a)
        yield {
          kind: 'prism',
          sides,
          faces: polyhedron('prism', base, b),
          isCube: a === b && sides === 4,
        }
        const height = Math.sqrt(b ** 2 - base[0][0] ** 2)
        if (height > a / 10)
          yield { kind: 'pyramid', sides, faces: polyhedron('pyramid', base, height) }
      }
      const oblong = [
        [0, 0],
        [a, 0],
        [a, b],
        [0, b],
      ]
      for (const c of lengths)
        if (a < b) yield { kind: 'block', faces: polyhedron('prism', oblong, c) }
    }
}

const from = (corners, first) => [...corners.slice(first), ...corners.slice(0, first)]

const fitsOn = (piece, face) =>
  piece.length === face.length &&
  piece.every((one, i) => piece.every((other, j) => near(gap(one, other), gap(face[i], face[j]))))

/** Where the edge from `start` to `end` begins, in a list of corners. */
const edgeIn = (corners, start, end) =>
  corners.findIndex(
    (at, i) => gap(at, start) < 0.1 && gap(corners[(i + 1) % corners.length], end) < 0.1,
  )

/** The face on which each piece lands, with the first laid on `start`. Nothing, if one does not fit or folds two ways. */
function wrap(pieces, faces, start) {
  const landed = new Map([[0, { piece: pieces[0], ...start }]])
  for (const { piece, face } of landed.values()) {
    if (!fitsOn(piece, face)) return undefined
    for (const i of upTo(piece.length)) {
      const next = (i + 1) % piece.length
      const neighbour = pieces.findIndex((other) => edgeIn(other, piece[next], piece[i]) >= 0)
      if (neighbour < 0 || landed.has(neighbour)) continue
      const index = faces.findIndex((other) => edgeIn(other, face[next], face[i]) >= 0)
      landed.set(neighbour, {
        index,
        piece: from(pieces[neighbour], edgeIn(pieces[neighbour], piece[next], piece[i])),
        face: from(faces[index], edgeIn(faces[index], face[next], face[i])),
      })
    }
  }
  return upTo(pieces.length).map((at) => landed.get(at))
}

const isClockwise = ([[x, y], [bx, by], [cx, cy]]) => (bx - x) * (cy - y) > (by - y) * (cx - x)

export const piecesOf = (figure) =>
  pathsOf(figure)
    .map(({ path }) => cornersIn(path))
    .map((corners) => (isClockwise(corners) ? corners : corners.reverse()))

export const isDisc = (piece) => piece.length === 48

/** Discs must touch the curved piece on opposite edges, and be as long round as those edges. */
function rolled(pieces) {
  const [discs, [wall]] = [pieces.filter(isDisc), pieces.filter((piece) => !isDisc(piece))]
  const { lengths } = measure(wall)
  const rims = discs.map((disc) => {
    const centre = [0, 1].map((axis) => (disc[0][axis] + disc[24][axis]) / 2)
    return { centre, radius: gap(disc[0], centre) }
  })
  if (wall.length === 4) {
    const [top, bottom] = [Math.min, Math.max].map((pick) => pick(...wall.map(([, y]) => y)))
    const touching = (y, side) =>
      rims.filter(
        ({ centre, radius }) =>
          near(centre[1], y + side * radius) && near(2 * Math.PI * radius, Math.max(...lengths)),
      )
    return rims.length === 2 && touching(top, -1).length === 1 && touching(bottom, 1).length === 1
      ? { kind: 'cylinder' }
      : undefined
  }
  const slant = Math.max(...lengths)
  const tip = wall.find((_, at) => near(lengths[at], slant) && near(lengths.at(at - 1), slant))
  const arc = lengths.reduce((sum, length) => sum + length) - 2 * slant
  const [{ centre, radius }] = rims
  return near(arc, 2 * Math.PI * radius) && near(gap(tip, centre), slant + radius)
    ? { kind: 'cone' }
    : undefined
}

/** The solid that a net closes into, with every face covered once, and where each piece lands. */
export function fold(figure) {
  const pieces = piecesOf(figure)
  if (pieces.some(isDisc)) return rolled(pieces)
  const lengths = pieces
    .flatMap((piece) => measure(piece).lengths)
    .filter((length, at, all) => all.findIndex((other) => near(other, length)) === at)
  for (const solid of candidates(lengths)) {
    if (solid.faces.length !== pieces.length) continue
    for (const [index, face] of solid.faces.slice(0, 4).entries())
      for (const first of [0, 1, 2]) {
        const landed = wrap(pieces, solid.faces, { index, face: from(face, first) })
        if (
          landed?.every(Boolean) &&
          new Set(landed.map((one) => one.index)).size === pieces.length
        )
          return { ...solid, landed }
      }
  }
  return undefined
}

/** For six squares: the face of a cube on which each would land, shared or not. */
export function facesOnCube(figure) {
  const pieces = piecesOf(figure)
  const side = gap(pieces[0][0], pieces[0][1])
  const faces = polyhedron('prism', ring(4, side), side)
  return wrap(pieces, faces, { index: 0, face: faces[0] }).map(({ index }) => faces[index])
}
