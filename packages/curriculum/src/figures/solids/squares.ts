import { defineFigure } from '../drawing.ts'
import { drawNet, type Look, oblong } from './net.ts'

/** Squares joined by their sides, which may or may not fold into a cube. */
export interface Squares extends Look {
  /** Such as "#../###/.#.", in which a dot is no square. */
  rows: string
}

const cellsOf = (rows: string): { row: number; column: number }[] =>
  rows
    .split('/')
    .flatMap((cells, row) =>
      [...cells].flatMap((cell, column) => (cell === '.' ? [] : { row, column })),
    )

function describe({ rows, letters, striped }: Squares): string {
  const said = cellsOf(rows).map(
    ({ row, column }, at) =>
      `${letters ? `${letters[at]} na ` : ''}linha ${row + 1}, coluna ${column + 1}${striped?.includes(at) ? ', listrado' : ''}`,
  )
  return `Molde de quadrados: ${said.join('; ')}.`
}

export const squares = defineFigure<Squares>('squares', describe, (shows) =>
  drawNet(
    cellsOf(shows.rows).map(({ row, column }) => oblong(column, row, 1, 1)),
    shows,
  ),
)
