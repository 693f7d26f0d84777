import type { Draft } from '../../draft.ts'
import type { Figure } from '../../figures/drawing.ts'
import { type NumberLine, numberLine } from '../../figures/number-line.ts'
import { oneTo } from '../../writing.ts'

export type Line = Pick<NumberLine, 'steps' | 'labels'>

/** From 0 to `wholes`, with only the whole numbers written. */
export const wholesLine = (wholes: number, parts: number): Line => ({
  steps: wholes * parts,
  labels: Object.fromEntries([0, ...oneTo(wholes)].map((units) => [units * parts, `${units}`])),
})

export const pointedAt = (line: Line, at: number): Figure =>
  numberLine({ ...line, marks: [{ at, name: '?' }] })

/** The steps from the line's start to the number that was asked for. */
export const walkedTo = (line: Line, at: number, value: string): Figure =>
  numberLine({
    steps: line.steps,
    labels: { ...line.labels, [at]: value },
    jumps: oneTo(at).map((step) => ({ from: step - 1, to: step })),
  })

const LETTERS = ['A', 'B', 'C', 'D']
/** With more steps, the letters of arrows on neighbouring ticks hide each other's stems. */
const ROOMY_STEPS = 15

/** Four arrows: one at the number, and three where children would put it. `turn` varies its letter. */
export function whichArrow(
  line: Line,
  value: string,
  at: number,
  slips: [at: number, cause: string][],
  turn: number,
): Omit<Draft, 'explanation'> & { answer: string } {
  // The spare arrows go to one side, or the right one would always be in the middle of a cluster.
  const way = turn < 2 ? 1 : -1
  const apart = line.steps > ROOMY_STEPS ? 2 : 1
  const near = [1, 2, 3, -1, -2, -3].map(
    (by) => [at + way * by * apart, 'Errou a contagem dos passos.'] as const,
  )
  const places: (readonly [at: number, cause: string])[] = [[at, '']]
  for (const [place, cause] of [...slips, ...near]) {
    const isOnLine = Number.isInteger(place) && place >= 0 && place <= line.steps
    const isClear = places.every(([other]) => Math.abs(other - place) >= apart)
    if (isOnLine && isClear && places.length < LETTERS.length) places.push([place, cause])
  }
  const letter = (index: number): string => LETTERS[(index + turn) % places.length] as string
  const marks = places.map(([place], index) => ({ at: place, name: letter(index) }))
  return {
    text: `Qual seta aponta para ${value}?`,
    figure: numberLine({ ...line, marks: marks.sort((one, other) => one.at - other.at) }),
    input: 'choice',
    answer: letter(0),
    mistakes: places.slice(1).map(([, cause], index) => [letter(index + 1), cause]),
  }
}
