import type { Point } from '../shapes.ts'

// The corners of plain shapes, clockwise from the top, with y growing downwards.

export const rectangleOf = (wide: number, tall: number): Point[] => [
  [0, 0],
  [wide, 0],
  [wide, tall],
  [0, tall],
]

/** The sides in turn from the top corner, where the second is the base and the longest. */
export function triangleOf(right: number, base: number, left: number): Point[] {
  const x = (left * left - right * right + base * base) / (2 * base)
  const tall = Math.sqrt(left * left - x * x)
  return [
    [x, 0],
    [base, tall],
    [0, tall],
  ]
}

/** A rectangle less a smaller one at its top right. */
export const notchedOf = (wide: number, tall: number, notch: Point): Point[] => [
  [0, 0],
  [wide - notch[0], 0],
  [wide - notch[0], notch[1]],
  [wide, notch[1]],
  [wide, tall],
  [0, tall],
]
