import { expect, test } from 'vitest'
import { pathsOf } from '../laid-out.bot.ts'
import { cornersIn, gap, measure } from '../plane/measuring.bot.ts'
import { times, total } from '../shapes.ts'
import { cubes } from './cubes.ts'
import { fold, piecesOf } from './folding.bot.ts'
import { solid } from './solid.ts'
import { squares } from './squares.ts'
import { unfolded } from './unfolded.ts'

const withBases = (...counts) =>
  counts.flatMap((sides) => ['prism', 'pyramid'].map((kind) => ({ kind, sides })))
const BODIES = [
  ...withBases(3, 4, 5, 6),
  ...['block', 'cylinder', 'cone'].map((kind) => ({ kind })),
]

/** Pieces are convex, so a point is inside one when it is to the right of every side. */
const isInside = ([x, y], piece) =>
  piece.every(([fromX, fromY], at) => {
    const [toX, toY] = piece[(at + 1) % piece.length]
    return (
      ((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX)) /
        gap([fromX, fromY], [toX, toY]) >
      0.5
    )
  })

const overlap = (pieces) =>
  pieces.some((one) => pieces.some((other) => one.some((corner) => isInside(corner, other))))

test.each(BODIES)('every net of a $kind with $sides sides lies flat and folds into it', (body) => {
  for (const figure of times(36, (way) => unfolded({ ...body, way }))) {
    expect(fold(figure), `way ${figure.shows.way}`).toMatchObject(body)
    expect(overlap(piecesOf(figure))).toBe(false)
  }
})

test.each([
  ['prism', ['face missing', 'face too many', 'base missing', 'bases together']],
  ['pyramid', ['face missing', 'face too many']],
  ['cylinder', ['base missing', 'bases together']],
])('a faulty net of a %s lies flat, and folds into nothing', (kind, faults) => {
  for (const fault of faults)
    for (const figure of times(12, (way) => unfolded({ kind, sides: 3 + (way % 3), way, fault }))) {
      expect(fold(figure), `${fault} ${figure.shows.way}`).toBeUndefined()
      expect(overlap(piecesOf(figure))).toBe(false)
    }
})

test('of the ways to put two squares beside a row of four, those on opposite sides fold a cube', () => {
  const rowWith = (at) => times(4, (column) => (column === at ? '#' : '.')).join('')
  for (const [top, bottom] of times(16, (at) => [at % 4, at >> 2]))
    expect(fold(squares({ rows: `${rowWith(top)}/####/${rowWith(bottom)}` })).isCube).toBe(true)
  for (const rows of ['#.#./####', '#..#/####', '######'])
    expect(fold(squares({ rows }))).toBeUndefined()
})

/** The nearest of many points along it. */
const fromSide = (point, [[x, y], [toX, toY]]) =>
  Math.min(
    ...times(201, (at) => gap(point, [x + ((toX - x) * at) / 200, y + ((toY - y) * at) / 200])),
  )

test.each([...withBases(3, 4, 5, 6, 7), { kind: 'cube', sides: 4 }, { kind: 'block', sides: 4 }])(
  'a $kind with $sides sides shows every vertex and edge, apart from the others',
  (body) => {
    for (const pose of [0, 1, 2, 3]) {
      const drawn = pathsOf(solid({ ...body, pose })).filter(({ stroke }) => stroke)
      const runs = drawn.flatMap(({ path }) => path.match(/M[^M]+/g) ?? []).map(cornersIn)
      const vertices = [...new Map(runs.flat().map((at) => [String(at), at])).values()]
      const edges = new Set(
        runs.flatMap((run) => run.map((at, i) => [at, run.at(i - 1)].map(String).sort().join(' '))),
      )
      const counts =
        body.kind === 'pyramid'
          ? [body.sides + 1, 2 * body.sides]
          : [2 * body.sides, 3 * body.sides]
      expect([vertices.length, edges.size]).toEqual(counts)
      const gaps = vertices.flatMap((one, at) =>
        vertices.slice(0, at).map((other) => gap(one, other)),
      )
      expect(Math.min(...gaps), `pose ${pose}`).toBeGreaterThan(12)
      const sides = runs.flatMap((run) => run.map((at, i) => [at, run.at(i - 1)]))
      const clear = sides.flatMap((ends) =>
        vertices
          .filter((at) => ends.every((end) => gap(at, end) > 0))
          .map((at) => fromSide(at, ends)),
      )
      expect(Math.min(...clear), `pose ${pose}`).toBeGreaterThan(4)
    }
  },
)

test('no line crosses the base of a cylinder', () => {
  const { path } = pathsOf(solid({ kind: 'cylinder' })).at(-1)
  const runs = path.match(/M[^M]+/g).map(cornersIn)
  const straight = runs.flatMap((run) =>
    run.flatMap((at, i) => (gap(at, run.at(i - 1)) > 20 ? Math.abs(at[0] - run.at(i - 1)[0]) : [])),
  )
  expect(straight).toEqual([0, 0])
})

/** Every pile of 3 by 2 by 3 in which no column is taller than the one behind it or to its left. */
const PILES = times(4 ** 6, (code) =>
  times(2, (z) => times(3, (x) => Math.floor(code / 4 ** (z * 3 + x)) % 4)),
).filter((rows) =>
  rows.every((row, z) =>
    row.every((top, x) => top <= (row[x - 1] ?? 3) && top <= (rows[z - 1]?.[x] ?? 3)),
  ),
)

test('no two piles look alike, and no cube covers any part of another’s top', () => {
  const pictures = PILES.map((rows) => {
    const faces = pathsOf(cubes({ rows, box: 3 })).filter(({ stroke }) => stroke === 'ink')
    const clockwise = piecesOf({ draw: () => ({ shapes: faces }) })
    const tops = faces.flatMap(({ fill }, at) => (fill === 'pale-yellow' ? [clockwise[at]] : []))
    expect(tops).toHaveLength(rows.flat().filter(Boolean).length)
    expect(overlap(clockwise), String(rows)).toBe(false)
    return faces
      .map(({ path }) => path)
      .sort()
      .join()
  })
  expect([PILES.length, new Set(pictures).size]).toEqual([175, 175])
})

test('a full box is covered by its cubes, with no gap', () => {
  const paths = pathsOf(cubes({ rows: times(2, () => [3, 3, 3, 3]), box: 3 }))
  const areaOf = (some) => total(some.map(({ path }) => measure(cornersIn(path)).area))
  expect(
    areaOf(paths.filter(({ stroke }) => stroke === 'ink')) / areaOf(paths.slice(0, 3)),
  ).toBeCloseTo(1)
})
