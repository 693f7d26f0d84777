import type { Board } from '../../boards/board.ts'
import { gaugeBoard } from '../../boards/gauge.ts'
import { RULER, ruler } from '../../figures/measures/ruler.ts'
import type { Scale } from '../../figures/measures/scale.ts'
import { STRIPS, type Strip } from '../../figures/measures/strips.ts'
import { counted } from '../../writing.ts'

export const THINGS: readonly Strip[] = ['pencil', 'ribbon', 'crayon', 'brush']

export const SMALL_THINGS: readonly Strip[] = ['ribbon', 'screw']

export const nameOf = (thing: Strip): string => `${STRIPS[thing].o} ${STRIPS[thing].one}`

export const CENTIMETRES: Scale = { most: 10, step: 1, every: 1, unit: 'cm' }

export const millimetres = (most: number): Scale => ({
  most,
  step: 1,
  every: 10,
  per: 10,
  unit: 'cm',
})

/** She pulls a ribbon out along a ruler. Her entry is the mark at its end. */
export const ribbonBoard = (scale: Scale): Board =>
  gaugeBoard({
    scale,
    figure: (to) => ruler({ scale, lying: [{ thing: 'ribbon', from: 0, to }], pulled: true }),
    shareAt: ([x]) => (x - RULER.left) / RULER.length,
    help: 'Toque na régua, ou use as setas.',
    withPencil: 'Desenhe a fita, desde o zero.',
    blank: ruler({ scale, lying: [{ thing: 'ribbon', from: 0, to: 0 }] }),
  })

/** A ruler's numbers are centimetres, so the count starts from ten times the one that is printed. */
export function inMillimetresSteps(length: number): string[] {
  const [centimetres, more] = [Math.floor(length / 10), length % 10]
  return [
    '1 centímetro tem 10 milímetros.',
    `Até o ${centimetres} da régua são ${10 * centimetres} mm.`,
    `Com mais ${counted(more, 'espacinho')}: ${10 * centimetres} + ${more} = ${length} mm.`,
  ]
}
