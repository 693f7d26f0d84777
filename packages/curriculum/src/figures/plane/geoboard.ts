import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { circle, filled, line, outlined, type Point, polygon, stroked, times } from '../shapes.ts'
import { nth, parallelsOf } from './geometry.ts'

export const PEGS = { columns: 7, rows: 5, gap: 40, margin: 30 }

/** A band round some pegs of a board. A peg is its column and row, from 0 at the top left. */
export interface Geoboard {
  band: readonly Point[]
  /** Those that the pupil put there, or that a lesson points out. */
  own?: readonly Point[]
  cursor?: Point
  /** For a lesson: the parallel sides are thick, and a second pair is dashed. */
  parallels?: boolean
}

const placeOf = ([column, row]: Point): Point => [
  PEGS.margin + column * PEGS.gap,
  PEGS.margin + row * PEGS.gap,
]

export const COLUMNS = 'ABCDEFG'

export const pegName = ([column, row]: Point): string => `${COLUMNS[column]}${row + 1}`

function describe({ band, own = [], cursor }: Geoboard): string {
  const marked = own.length > 0 ? ` Em destaque: ${listed(own.map(pegName))}.` : ''
  return `Malha de pontos, com colunas de A a G e linhas de 1 a 5. Um elástico passa por ${listed(band.map(pegName))}.${marked}${cursor ? ` O cursor está em ${pegName(cursor)}.` : ''}`
}

const edgeLabel = (text: string, peg: Point): Shape => {
  const [x, y] = placeOf(peg)
  return { text, x, y, size: 16 }
}

function draw({ band, own, cursor, parallels }: Geoboard): Drawing {
  const { columns, rows } = PEGS
  const [right, bottom] = placeOf([columns - 1, rows - 1])
  const lines = [
    ...times(columns, (column) => line(placeOf([column, 0]), placeOf([column, rows - 1]))),
    ...times(rows, (row) => line(placeOf([0, row]), placeOf([columns - 1, row]))),
  ]
  const pegs = times(columns * rows, (at) =>
    circle(...placeOf([at % columns, Math.floor(at / columns)]), 3.2),
  )
  const corners = band.map(placeOf)
  const rails = (parallels ? parallelsOf(band) : []).map((sides, index): Shape => {
    const path = sides.map((side) => line(nth(corners, side), nth(corners, side + 1))).join('')
    return { ...stroked(path, index ? 'purple' : 'red', 6), dashed: index > 0 }
  })
  return {
    width: right + 15,
    height: bottom + 15,
    shapes: [
      ...times(columns, (column) => edgeLabel(COLUMNS.charAt(column), [column, -0.55])),
      ...times(rows, (row) => edgeLabel(String(row + 1), [-0.55, row])),
      filled(polygon(...corners), 'pale-blue'),
      stroked(lines.join(''), 'grey', 0.7),
      filled(pegs.join(''), 'grey'),
      stroked(polygon(...corners), 'ink', 3),
      ...rails,
      ...corners.map((corner) => filled(circle(...corner, 5), 'ink')),
      ...(own ?? []).map((peg) => outlined(circle(...placeOf(peg), 9), 'yellow', 2.5)),
      ...(cursor ? [{ ...stroked(circle(...placeOf(cursor), 14), 'red', 2), dashed: true }] : []),
    ],
  }
}

export const geoboard = defineFigure('geoboard', describe, draw)
