import type { Figure } from '../../figures/drawing.ts'
import { rectangleOf } from '../../figures/measures/corners.ts'
import { plot } from '../../figures/measures/plot.ts'

/** A rectangle with two of its sides in metres. `side` is what is written at the shorter one. */
export const field = (wide: number, tall: number, side = `${tall} m`): Figure =>
  plot({ name: 'Um retângulo', corners: rectangleOf(wide, tall), sides: [`${wide} m`, side] })

/** Such a rectangle fills its picture. */
export const isLying = ({ wide, tall }: { wide: number; tall: number }): boolean =>
  wide > tall && wide <= 3 * tall
