import { carton } from '../carton.ts'
import { defineFigure } from '../drawing.ts'
import { scaled } from '../layout.ts'
import { drawBalance } from '../pans.ts'

export interface Parcels {
  /** Of box A, on the left, and of box B: from 0 to 3. */
  sizes: [number, number]
  /** The lower pan, if it is not level. */
  down?: 'left' | 'right'
}

const SIZES = ['pequena', 'média', 'grande', 'muito grande']

function describe({ sizes: [left, right], down }: Parcels): string {
  const state = down
    ? `O prato da caixa ${down === 'left' ? 'A' : 'B'} está mais baixo`
    : 'Os dois pratos estão na mesma altura'
  return `Uma balança com a caixa A, ${SIZES[left]}, e a caixa B, ${SIZES[right]}. ${state}.`
}

export const parcels = defineFigure('parcels', describe, ({ sizes, down }) =>
  drawBalance(
    sizes.map((size, index) => scaled(carton('AB'.charAt(index)), 0.7 + size * 0.24)),
    down,
  ),
)
