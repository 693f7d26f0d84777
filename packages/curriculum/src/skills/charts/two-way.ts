import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import type { Chart } from '../../figures/charts/chart.ts'
import type { Table } from '../../figures/table.ts'
import { capitalised } from '../../writing.ts'
import { extreme, gapBetween, misread, WRONG_PLACE } from './reading.ts'
import {
  cornerOf,
  type Entry,
  nameOf,
  ranked,
  type Survey,
  surveyOf,
  type Topic,
} from './survey.ts'

export const VOTERS = [
  ['na escola A', 'na escola B'],
  ['de manhã', 'à tarde'],
] as const

/** One survey, taken in two groups. */
export interface TwoWay {
  /** Of the group that a question is about, as in "na turma A". */
  group: string
  own: Survey
  /** What the first that is picked has in each group, in the table's order. They differ. */
  across: [Entry, Entry]
  table: Table
  chart: Chart
}

export function twoWayOf(
  topic: Topic,
  groups: readonly [string, string],
  random: Random,
  scale: Parameters<typeof surveyOf>[2],
): TwoWay {
  const [own, side] = [surveyOf(topic, random, scale), random.integer(0, 1)]
  const {
    step,
    lines,
    values: [values = []],
    names,
  } = own.chart
  // Any other line will do, so the two groups never tie.
  const others = values.map(
    (value) => (((value / step + random.integer(0, lines - 2)) % lines) + 1) * step,
  )
  const both = side ? [others, values] : [values, others]
  const legend = groups.map(nameOf)
  const row = own.entries.indexOf(own.picked[0])
  return {
    group: groups[side] as string,
    own,
    across: groups.map((place, at) => ({ name: nameOf(place), place, value: both[at]?.[row] })) as [
      Entry,
      Entry,
    ],
    table: {
      headings: 'both',
      rows: [
        [cornerOf(own), ...legend],
        ...names.map((name, at) => [name, ...both.map((all) => String(all[at]))]),
      ],
    },
    chart: { ...own.chart, values: both, legend },
  }
}

export function readCell({ group, own: { topic, picked, step }, across }: TwoWay): Draft {
  const [{ name, place, value }, ...others] = picked
  return {
    text: `${capitalised(group)}, ${topic.counted.toLowerCase()} ${topic.did} ${place}?`,
    answer: value,
    mistakes: [
      ...across.map((one) => [one.value, 'Leu o dado do outro grupo.'] as const),
      ...others.map((one) => [one.value, WRONG_PLACE] as const),
      [across[0].value + across[1].value, 'Somou os dois grupos.'],
      ...misread(value, step),
    ],
    explanation: [
      `Ache “${name}”. Depois, olhe só para “${nameOf(group)}”.`,
      `O número é ${value}.`,
    ],
  }
}

export function extremeIn({ group, own }: TwoWay, isMost: boolean): Draft {
  const draft = extreme(own.entries, isMost)
  return { ...draft, explanation: [`Olhe só para “${nameOf(group)}”.`, ...draft.explanation] }
}

export function betweenGroups({ own, across }: TwoWay): Draft {
  const [[{ name, place }], { counted, did }] = [own.picked, own.topic]
  const [more, less] = ranked(across) as [Entry, Entry]
  const draft = gapBetween(more, less, own.step)
  return {
    ...draft,
    text: `${capitalised(place)}, ${counted.toLowerCase()} a mais ${did} ${more.place} do que ${less.place}?`,
    explanation: [`Olhe só para “${name}”.`, ...draft.explanation],
  }
}
