import { raisingBoard } from '../../boards/raising.ts'
import type { Draft } from '../../draft.ts'
import type { Chart } from '../../figures/charts/chart.ts'
import type { Figure } from '../../figures/drawing.ts'
import { misread, WRONG_PLACE } from './reading.ts'
import type { Survey } from './survey.ts'

/** She sets the first value that is picked. The chart has room above it, so its top is no clue. */
export function raising(survey: Survey, draw: (chart: Chart) => Figure, notch = survey.step) {
  const { chart, entries, picked, step } = survey
  const [one, ...others] = picked
  const lines = chart.lines + 1
  return {
    board: raisingBoard({ ...chart, lines, raised: entries.indexOf(one) }, draw, notch),
    answer: one.value,
    mistakes: [
      ...misread(one.value, notch),
      ...others.map(({ value }) => [value, WRONG_PLACE] as const),
    ].filter((mistake) => mistake && Number(mistake[0]) <= lines * step),
  } satisfies Partial<Draft>
}
