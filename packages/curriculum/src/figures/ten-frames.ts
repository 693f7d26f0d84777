import { counted } from '../writing.ts'
import { type Drawing, defineFigure, type Shape } from './drawing.ts'
import { aroundMiddle, beside, inGroups, stacked } from './layout.ts'
import { box, circle, cross, painted, stroked, times, total } from './shapes.ts'

export interface TenFrames {
  /** Counters of a first colour and then of a second, up to 20 in all. */
  counts: [number] | [number, number]
  /** The last few are crossed out. */
  crossed?: number
}

const CELL = 32

const cellsFor = ({ counts }: TenFrames): number => (total(counts) > 10 ? 20 : 10)

function describe(shows: TenFrames): string {
  const { counts, crossed } = shows
  const [first, second] = counts
  const frames = cellsFor(shows) === 10 ? 'Um quadro de dez casas' : 'Dois quadros de dez casas'
  const byRows = inGroups(
    times(first, () => 'ficha'),
    5,
  ).map((row) => (row.length === 5 ? 'uma fileira cheia' : row.join(', ')))
  const counters =
    second === undefined
      ? `, em fileiras de cinco: ${byRows.join(', ') || 'nenhuma ficha'}`
      : `, com ${counted(first, 'ficha azul', 'fichas azuis')} e ${counted(second, 'listrada')}`
  return `${frames}${counters}.${crossed ? ` Há ${counted(crossed, 'ficha riscada', 'fichas riscadas')}.` : ''}`
}

function draw(shows: TenFrames): Drawing {
  const { counts, crossed = 0 } = shows
  const counterAt = (index: number): Shape[] => {
    if (index >= total(counts)) return []
    const shapes = [painted(circle(0, 0, 12), index >= counts[0])]
    return index < total(counts) - crossed
      ? shapes
      : [{ shapes, x: 0, y: 0, faded: true }, ...cross(9)]
  }
  const wall = stroked(box(-CELL / 2, -CELL / 2, CELL, CELL), 'grey')
  const cells = times(cellsFor(shows), (index) =>
    aroundMiddle(CELL, CELL, [wall, ...counterAt(index)]),
  )
  const frames = inGroups(cells, 10).map((ten) => {
    const { width, height, shapes } = stacked(inGroups(ten, 5).map((five) => beside(five)))
    return { width, height, shapes: [...shapes, stroked(box(0, 0, width, height, 2), 'ink', 2.8)] }
  })
  return stacked(frames, 10)
}

export const tenFrames = defineFigure('ten-frames', describe, draw)
