import { gaugeBoard } from '../../boards/gauge.ts'
import type { Draft } from '../../draft.ts'
import { JUG, jug } from '../../figures/measures/jug.ts'
import type { Scale } from '../../figures/measures/scale.ts'
import { howToRead, misplaced, misread } from './reading.ts'

export const millilitres = (most: number, step: number, every: number): Scale => ({
  most,
  step,
  every,
  unit: 'mL',
})

export const readJug = (scale: Scale, value: number): Draft => ({
  text: 'Quantos mililitros de água há na jarra?',
  sum: '? mL',
  figure: jug({ scale, value }),
  answer: value,
  mistakes: misread(scale, value),
  explanation: howToRead(scale, value),
})

/** `amount` is how the question says the value. */
export const fillJug = (scale: Scale, value: number, amount: string): Draft => ({
  text: `Ponha ${amount} de água na jarra.`,
  board: gaugeBoard({
    scale,
    figure: (value) => jug({ scale, value }),
    shareAt: ([, y]) => (JUG.bottom - y) / JUG.height,
    upright: true,
    help: 'Toque na jarra, ou use as setas.',
    withPencil: 'Pinte a água até a marca certa.',
  }),
  answer: value,
  mistakes: misplaced(scale, value),
  explanation: howToRead(scale, value),
})
