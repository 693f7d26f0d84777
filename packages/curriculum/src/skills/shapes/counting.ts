import type { Draft } from '../../draft.ts'
import { type Numbered, numbered } from '../../figures/plane/numbered.ts'
import { type Outline, outline } from '../../figures/plane/outline.ts'
import { miscounted } from '../slips.ts'

export const COUNTED = ['lados', 'vértices'] as const

const MEANING = {
  lados: 'Cada linha reta do contorno é um lado.',
  vértices: 'Cada ponto onde dois lados se encontram é um vértice.',
}

export function countAround(shows: Outline, counting: Numbered['counting']): Draft {
  const count = shows.points.length
  return {
    text: `Quantos ${counting} tem esta figura?`,
    figure: outline(shows),
    answer: count,
    mistakes: [...miscounted(count), [count * 2, 'Contou os lados e também os vértices.']],
    explanation: [MEANING[counting], `Dando uma volta só, contamos ${count} ${counting}.`],
    hint: numbered({ ...shows, counting }),
  }
}
