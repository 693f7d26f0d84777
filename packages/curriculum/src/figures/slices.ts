import { arcTo, around, line, total } from './shapes.ts'

/** Where each of these sizes begins and ends, from 0 to 1. */
export function spansOf(sizes: readonly number[]): [from: number, to: number][] {
  const upTo = (index: number): number => total(sizes.slice(0, index)) / total(sizes)
  return sizes.map((_, index) => [upTo(index), upTo(index + 1)])
}

/** Of a circle around the origin, in turns clockwise from the top. */
export const slice = (radius: number, from: number, to: number): string =>
  `${line([0, 0], around(radius, from))}${[(from + to) / 2, to].map((at) => arcTo(radius, around(radius, at))).join('')}Z`
