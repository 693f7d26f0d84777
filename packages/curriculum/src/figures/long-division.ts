import { type Drawing, defineFigure, type Ink, type Shape } from './drawing.ts'
import { label } from './label.ts'
import { centred } from './layout.ts'
import { line, stroked } from './shapes.ts'

/** A division as Brazilians write it, with the divisor in the "chave". */
export interface LongDivision {
  total: number
  divisor: number
  /** Absent while it is the question. One stage for each digit of the quotient, from the left. */
  stages?: { part: number; fits: number }[]
}

const [CELL, LINE, SIZE] = [20, 28, 25]

const quotientOf = (stages: { fits: number }[]): string => stages.map(({ fits }) => fits).join('')

function describe({ total, divisor, stages }: LongDivision): string {
  const end = stages ? ` Quociente: ${quotientOf(stages)}. Resto: ${total % divisor}.` : ''
  return `Conta armada: ${total} dividido por ${divisor}.${end}`
}

function draw({ total, divisor, stages = [] }: LongDivision): Drawing {
  const shapes: Shape[] = []
  const write = (text: string, lastCell: number, row: number, ink: Ink = 'ink'): void => {
    for (const [index, digit] of [...text].reverse().entries())
      shapes.push(
        centred(label(digit, SIZE, ink), (lastCell - index + 0.5) * CELL, (row + 0.5) * LINE),
      )
  }
  const digits = String(total).length
  const [bar, quotient] = [digits + 1.4, quotientOf(stages)]
  const width = (bar + Math.max(String(divisor).length, quotient.length, 2) + 0.8) * CELL

  write(String(total), digits, 0)
  write(String(divisor), bar + String(divisor).length - 0.6, 0)
  write(quotient, bar + quotient.length - 0.6, 1.15, 'blue')
  shapes.push(stroked(line([bar * CELL, 2], [bar * CELL, LINE], [width - 2, LINE]), 'ink', 2.6))

  let row = 0
  stages.forEach(({ part, fits }, index) => {
    const cell = digits - stages.length + 1 + index
    // A zero takes nothing away, so the next digit comes down on the same line.
    if (index > 0) write(String(part % 10), cell, row, 'red')
    if (fits === 0) return
    const [from, y] = [(cell + 1 - String(part).length) * CELL, (row + 2) * LINE]
    write(`−${fits * divisor}`, cell, row + 1)
    shapes.push(stroked(line([from, y], [(cell + 1) * CELL, y]), 'ink', 2))
    row += 2
    write(String(part - fits * divisor), cell, row)
  })
  return { width, height: Math.max(row + 1, 2) * LINE, shapes }
}

export const longDivision = defineFigure('long-division', describe, draw)
