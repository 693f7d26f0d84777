import type { Random } from '@fliperama/game-loop'
import type { Figure } from '../../figures/drawing.ts'
import { grid, type Patch } from '../../figures/places/grid.ts'
import { moved } from '../../figures/places/spots.ts'
import { type Point, times } from '../../figures/shapes.ts'

export const FOR_AREA = 'Calculou o perímetro, e não a área.'
export const FOR_PERIMETER = 'Calculou a área, e não o perímetro.'

/** So many squares in one piece with no hole, within a box. Each column is one run of squares. */
export function blobOf(count: number, wide: number, tall: number, random: Random): Point[] {
  const columns = random.integer(Math.ceil(count / tall), Math.min(wide, count))
  const heights = times(columns, () => 1)
  for (let left = count - columns; left > 0; left -= 1) {
    const column = random.pick(heights.flatMap((height, at) => (height < tall ? [at] : [])))
    heights[column] = (heights[column] ?? 0) + 1
  }
  // The first column starts at the top, where the shape's letter goes.
  let [top, bottom] = [0, 1]
  return heights.flatMap((height, x) => {
    // It shares at least one row with the column before.
    top = random.integer(Math.max(0, top - height + 1), Math.min(tall - height, bottom - 1))
    bottom = top + height
    return times(height, (y): Point => [x, top + y])
  })
}

export const reachOf = (points: readonly Point[], axis: 0 | 1): number =>
  Math.max(...points.map((point) => point[axis]))

/** Of a blob. Two squares that touch hide a side of each. */
export function perimeterOf(squares: readonly Point[]): number {
  const has = (x: number, y: number): number => Number(squares.some(([a, b]) => a === x && b === y))
  return squares.reduce((sides, [x, y]) => sides + 4 - 2 * has(x + 1, y) - 2 * has(x, y + 1), 0)
}

/** How many squares each row has, from the top. */
export const rowsOf = (squares: readonly Point[]): number[] =>
  times(reachOf(squares, 1) + 1, (row) => squares.filter(([, y]) => y === row).length)

const placed = (patch: Patch, at: Point): Patch => ({
  ...patch,
  squares: patch.squares?.map((square) => moved(square, at)),
  corners: patch.corners?.map((corner) => moved(corner, at)),
})

const sizeOf = ({ squares, corners = [] }: Patch, axis: 0 | 1): number =>
  squares ? reachOf(squares, axis) + 1 : reachOf(corners, axis)

/** On squared paper, in rows of `abreast`, with a free square all round each. */
export function onPaper(patches: readonly Patch[], abreast = patches.length): Figure {
  const gap = patches.some(({ name }) => name) ? 2 : 1
  const tall = Math.max(...patches.map((patch) => sizeOf(patch, 1))) + 1
  let [x, columns] = [0, 0]
  const all = patches.map((patch, index) => {
    const left = index % abreast === 0 ? 1 : x + gap
    x = left + sizeOf(patch, 0)
    columns = Math.max(columns, x + 1)
    return placed(patch, [left, 1 + tall * Math.floor(index / abreast)])
  })
  return grid({ columns, rows: 1 + tall * Math.ceil(patches.length / abreast), patches: all })
}

export const lettered = (patches: readonly Patch[]): Patch[] =>
  patches.map((patch, index) => ({ ...patch, name: 'ABC'.charAt(index) }))
