import type { Draft } from '../../draft.ts'
import { counted } from '../../writing.ts'
import { type Line, pointedAt, walkedTo, whichArrow } from '../fractions/line.ts'
import { answered, num } from './notation.ts'

/** A point `at` some steps along a line that begins at `start` and is `steps` long. */
export interface Point {
  start: number
  step: number
  steps: number
  at: number
}

const lineOf = ({ start, step, steps }: Point): Line => ({
  steps,
  labels: { 0: num(start), [steps]: num(start + steps * step) },
})

const working = ({ start, step, steps, at }: Point): string[] => [
  `De ${num(start)} a ${num(start + steps * step)} há ${steps} passos: cada um vale ${num(step)}.`,
  `Ande ${counted(at, 'passo')} desde o ${num(start)} e chegue a ${num(start + at * step)}.`,
]

const STEP = 'Errou quanto vale cada passo da reta.'
const BACKWARDS = 'Contou os passos a partir do fim da reta.'
const ZERO = 'Contou o primeiro tracinho como um passo.'

export function readDecimal(point: Point): Draft {
  const { start, step, steps, at } = point
  const value = start + at * step
  return {
    ...answered(value, [
      [start + at * 100, STEP],
      [value + step, ZERO],
      [start + (at * step) / 10, STEP],
      [start + (steps - at) * step, BACKWARDS],
      [at * step, 'Esqueceu o número em que a reta começa.'],
      steps === 10 && [start + at * step * 10, STEP],
      [value - step, 'Errou a contagem dos passos.'],
      [value + steps * step, 'Partiu do número do fim da reta.'],
    ]),
    text: 'Que número decimal a seta mostra?',
    figure: pointedAt(lineOf(point), at),
    explanation: working(point),
    hint: walkedTo(lineOf(point), at, num(value)),
  }
}

/** `written` is how the question gives the number, and `first` turns that into a decimal. */
export function placeDecimal(point: Point, turn: number, written?: string, first?: string): Draft {
  const { start, step, steps, at } = point
  const value = num(start + at * step)
  const slips: [number, string][] = [
    [steps - at, BACKWARDS],
    [at - 1, ZERO],
  ]
  const asked = whichArrow(lineOf(point), written ?? value, at, slips, turn)
  return {
    ...asked,
    explanation: [first ?? false, ...working(point), `É a seta ${asked.answer}.`],
    hint: walkedTo(lineOf(point), at, value),
  }
}
