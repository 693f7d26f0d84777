import { range } from '../../forms.ts'

/** How a figure is turned on the page. */
export const TURN = range(0, 345, 15)

/** The same angles, from another corner on. */
export const rotated = (sizes: readonly number[], by: number): number[] =>
  sizes.map((_, at) => sizes[(at + sizes.length - (by % sizes.length)) % sizes.length] as number)
