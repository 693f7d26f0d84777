import type { Draft, DraftMistake } from '../../draft.ts'
import { miscalculated, misexchanged } from '../slips.ts'
import { INVERSE, resultOf, type Sign, worked } from './working.ts'

/** What one calculation of a longer problem finds, and the calculation. */
export type Step = readonly [finds: string, a: number, sign: Sign, b: number]

/** A problem of two to four calculations, of which the last gives the answer. */
export function inSteps(text: string, steps: Step[], mistakes: DraftMistake[] = []): Draft {
  const results = steps.map(([, a, sign, b]) => resultOf(a, sign, b))
  const answer = results.pop() as number
  const [, a, sign, b] = steps[steps.length - 1] as Step
  const isSum = sign === '+' || sign === '−'
  return {
    text,
    answer,
    mistakes: [
      ...results.reverse().map((result): DraftMistake => [result, 'Parou antes da última conta.']),
      ...mistakes,
      isSum && [Math.abs(resultOf(a, INVERSE[sign], b)), 'Trocou a operação em uma das etapas.'],
      ...(answer > 300 ? misexchanged(answer, 100) : []),
      ...(answer > 20 ? misexchanged(answer) : []),
      ...(answer > 300 ? [] : miscalculated(answer)),
    ],
    explanation: steps.map(([finds, ...sum]) => `${finds}: ${worked(...sum)}.`),
  }
}
