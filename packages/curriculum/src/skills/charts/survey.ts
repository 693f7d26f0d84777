import type { Random } from '@fliperama/game-loop'
import type { Chart } from '../../figures/charts/chart.ts'
import type { Table } from '../../figures/table.ts'
import { capitalised } from '../../writing.ts'
import { differing } from '../seeded.ts'

// All data is made up, so no topic names a real place or source.

/** The words of "Quantas crianças votaram na bola?". */
export interface Topic {
  title: string
  counted: string
  did: string
  /** A place's first word is left out of its name in a chart. */
  places: string[]
  /** Over the scale, where it is not the thing that is counted. */
  unit?: string
  /** A table's first heading, where it is not the thing that is counted. */
  subject?: string
}

export const topic = (title: string, counted: string, did: string, places: string): Topic => ({
  title,
  counted,
  did,
  places: places.split(', '),
})

/** Its title begins with what is voted on. */
export const vote = (title: string, places: string): Topic => ({
  ...topic(title, 'Quantas crianças', 'votaram', places),
  unit: 'Votos',
  subject: title.split(' ')[0],
})

/** "crianças". */
export const thingsOf = ({ counted }: Topic): string => counted.replace(/^\S+ /, '')

export const nameOf = (place: string): string => capitalised(place.replace(/^\S+ /, ''))

export interface Entry {
  name: string
  place: string
  value: number
}

export interface Survey {
  topic: Topic
  step: number
  /** In the chart's order. No two have one value. */
  entries: Entry[]
  /** The same, shuffled: a question is about the first ones. */
  picked: [Entry, Entry, Entry, ...Entry[]]
  chart: Chart
}

interface Scale {
  step?: number
  /** The first and third that are picked end halfway between two lines. */
  halves?: boolean
  size?: number
  lines?: number
}

export function surveyOf(topic: Topic, random: Random, scale: Scale = {}): Survey {
  const { step = 1, halves, size = topic.places.length, lines = 7 } = scale
  const heights = differing(random, size, step > 1 && !halves ? 1 : 2, lines)
  const entries = topic.places.slice(0, size).map((place, at) => ({
    name: nameOf(place),
    place,
    value: (heights[at] ?? 0) * step,
  }))
  const picked = random.shuffle(entries) as Survey['picked']
  if (halves) for (const entry of [picked[0], picked[2]]) entry.value -= step / 2
  const chart = {
    title: topic.title,
    unit: topic.unit ?? capitalised(thingsOf(topic)),
    names: entries.map(({ name }) => name),
    values: [entries.map(({ value }) => value)],
    step,
    lines,
  }
  return { topic, step, entries, picked, chart }
}

export const cornerOf = ({ topic, chart }: Survey): string => topic.subject ?? chart.unit

export const tableOf = (survey: Survey): Table => ({
  headings: 'row',
  rows: [
    [cornerOf(survey), survey.chart.unit],
    ...survey.entries.map(({ name, value }) => [name, String(value)]),
  ],
})

/** The greatest first. */
export const ranked = (entries: Entry[]): Entry[] =>
  [...entries].sort((one, other) => other.value - one.value)
