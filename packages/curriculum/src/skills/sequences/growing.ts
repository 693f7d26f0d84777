import type { Draft } from '../../draft.ts'
import type { Thing } from '../../figures/nouns.ts'
import { row } from '../../figures/row.ts'
import { range } from '../../forms.ts'
import { howMany, some, THINGS } from '../counting/counts.ts'
import { miscounted } from '../slips.ts'
import { misstepped, type Run, signOf, termsOf, verbOf } from './runs.ts'

type Growth = Run & { thing: Thing }

/** Groups of things that grow or shrink by one amount. */
export const GROWTH = { thing: THINGS, least: range(1, 4), step: range(1, 3), way: [1, 1, -1] }

const groupsOf = (thing: Thing, counts: (number | null)[]) =>
  row({ pieces: counts.map((count) => (count === null ? null : { form: thing, count })) })

export function missingGroup(growth: Growth & { at: number }): Draft {
  const { thing, step, way, at } = growth
  const counts = termsOf(growth, 4)
  const [from = 0, answer = 0] = counts.slice(at - 1)
  return {
    text: `Siga o padrão. ${howMany(thing)} vão no lugar vazio?`,
    figure: groupsOf(
      thing,
      counts.map((count, place) => (place === at ? null : count)),
    ),
    answer,
    mistakes: misstepped(from, way * step),
    explanation: [
      `Conte os grupos: de ${counts[0]} para ${counts[1]}, ${verbOf(way)} ${step}. É sempre assim.`,
      `${from} ${signOf(way)} ${step} = ${answer}. Ali ${answer === 1 ? 'vai' : 'vão'} ${some(answer, thing)}.`,
    ],
    hint: groupsOf(thing, counts),
  }
}

export function howItGrows(growth: Growth): Draft {
  const { thing, step, way } = growth
  const counts = termsOf(growth, 4)
  return {
    text: `Cada grupo tem ${howMany(thing).toLowerCase()} a ${way > 0 ? 'mais' : 'menos'} que o anterior?`,
    figure: groupsOf(thing, counts),
    answer: step,
    mistakes: [
      ...miscounted(step),
      [counts[0] ?? 0, 'Contou um grupo, e não o que muda.'],
      [counts[3] ?? 0, 'Contou um grupo, e não o que muda.'],
    ],
    explanation: [
      `Conte cada grupo: ${counts.join(', ')}.`,
      `De um para o outro, sempre ${verbOf(way)} ${step}.`,
    ],
  }
}
