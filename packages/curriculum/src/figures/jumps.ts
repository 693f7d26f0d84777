import type { Shape } from './drawing.ts'
import { filled, stroked } from './shapes.ts'

/** From one tick of a number line to another. */
export interface Jump {
  from: number
  to: number
  label?: string
}

export const spanOf = ({ from, to }: Jump): number => Math.abs(to - from)
export const middleOf = ({ from, to }: Jump): number => (from + to) / 2

/** A jump passes over the shorter ones that it shares ground with. */
export function tierOf(jump: Jump, all: Jump[]): number {
  const isUnder = (other: Jump): boolean =>
    Math.abs(middleOf(other) - middleOf(jump)) < (spanOf(other) + spanOf(jump)) / 2 - 1e-6 &&
    (spanOf(other) - spanOf(jump) || all.indexOf(other) - all.indexOf(jump)) < 0
  return Math.max(0, ...all.filter(isUnder).map((other) => tierOf(other, all) + 1))
}

/** An arrow that arches up from the height 0 and comes down to it. */
export function drawJump(jump: Jump, step: number, height: number): Shape[] {
  const [from, to] = [jump.from * step, jump.to * step]
  const ink = to > from ? 'blue' : 'red'
  const lean = (to - from) / 8
  const top = (-height * 4) / 3
  const turn = (-Math.atan2(lean * 1.7, -top) * 180) / Math.PI
  return [
    stroked(`M${from} 0C${from + lean} ${top} ${to - lean} ${top} ${to} 0`, ink, 2.4),
    { shapes: [filled('M0 3L-5-8H5Z', ink)], x: to, y: 0, turn },
  ]
}
