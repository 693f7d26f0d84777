import { carton } from '../carton.ts'
import { defineFigure } from '../drawing.ts'
import { scaled } from '../layout.ts'
import { drawBalance } from '../pans.ts'

export interface Parcels {
  /** Of box A, on the left, and of box B: from 0 to 3. */
  sizes: [number, number]
  /** The lower pan. */
  down: 'left' | 'right'
}

const SIZES = ['pequena', 'média', 'grande', 'muito grande']

function describe({ sizes: [left, right], down }: Parcels): string {
  const lower = down === 'left' ? 'A' : 'B'
  return `Uma balança com a caixa A, ${SIZES[left]}, e a caixa B, ${SIZES[right]}. O prato da caixa ${lower} está mais baixo.`
}

export const parcels = defineFigure('parcels', describe, ({ sizes, down }) =>
  drawBalance(
    sizes.map((size, index) => scaled(carton('AB'.charAt(index)), 0.7 + size * 0.24)),
    down,
  ),
)
