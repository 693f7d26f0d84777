import type { Strategy } from '../../facts/strategy.ts'
import { type Drawing, defineFigure, type Path, type Shape } from '../../figures/drawing.ts'
import { counted, oneTo } from '../../writing.ts'

const PITCH = 16
const RADIUS = 6
const GAP = 8
const MARGIN = 4
const LABEL_WIDTH = 54

type Look = Omit<Path, 'path'>
const FIRST: Look = { fill: 'blue' }
const ADDED: Look = { fill: 'orange' }
const TAKEN: Look = { stroke: 'red', width: 1.5 }
const OTHER_HALF: Look = { stroke: 'grey', width: 1.5 }

const dotAt = (column: number, row: number): string =>
  `M${(column - 0.5) * PITCH - RADIUS} ${(row - 0.5) * PITCH}` +
  `a${RADIUS} ${RADIUS} 0 1 0 ${2 * RADIUS} 0a${RADIUS} ${RADIUS} 0 1 0 ${-2 * RADIUS} 0`

function group(rows: number, columns: number, top: number, look: Look): Shape {
  const [right, height] = [columns * PITCH, rows * PITCH]
  const path = oneTo(rows).flatMap((row) => oneTo(columns).map((column) => dotAt(column, row)))
  return {
    x: MARGIN,
    y: MARGIN + top,
    shapes: [
      { path: path.join(''), ...look },
      { path: `M${right + 2} 2h5v${height - 4}h-5`, stroke: 'ink', width: 1.5 },
      { text: `${rows * columns}`, x: right + 31, y: height / 2, size: 20 },
    ],
  }
}

function draw({ name, rows, columns, parts: [first = 0, second = 0] }: Strategy): Drawing {
  const upper = Math.min(first, rows)
  const look = name === 'tenLessOne' ? TAKEN : second < 0 ? OTHER_HALF : ADDED
  const lower = group(Math.abs(second), columns, upper * PITCH + GAP, look)
  return {
    width: columns * PITCH + LABEL_WIDTH + 2 * MARGIN,
    height: Math.max(first, rows) * PITCH + (second ? GAP : 0) + 2 * MARGIN,
    shapes: [group(upper, columns, 0, FIRST), ...(second ? [lower] : [])],
  }
}

/** A product as rows of dots, in its strategy's two groups. Rows that are taken away are hollow. */
export const dots = defineFigure<Strategy>(
  'dots',
  ({ rows, columns }) => `${counted(rows, 'fileira')} de ${counted(columns, 'bolinha')}`,
  draw,
)
