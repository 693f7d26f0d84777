import { type Question, setById, THEN } from '@fliperama/curriculum'
import { itemOf } from '@fliperama/curriculum/sets'
import { entry, groupBy } from '../group.ts'
import type { StoredRecord } from '../records.ts'
import type { Line, Report } from './report.ts'
import { explain } from './subjects.ts'
import type { Table } from './tables.ts'
import { reportText } from './text.ts'
import type { PupilMiss } from './totals.ts'
import { percentOf, sumOf, type Tally } from './tries.ts'

// A teacher's set has few questions, and she wrote each, so its report names them one by one.

/** The sets that these results may name. They must be added before a report is made. */
export function setsAnsweredIn(results: Pick<StoredRecord, 'answers'>[]): string[] {
  const ids = new Set<string>()
  for (const { answers } of results)
    for (const [id] of answers.matchAll(/set-[0-9a-z]+/g)) ids.add(id)
  return [...ids]
}

export interface QuestionLine extends Tally {
  item: string
  /** In the set as it is now, from 1. A question that was edited or removed has none. */
  number?: number
  question: string
  answer?: string
  /** Absent when this gradebook lacks the question. */
  rebuilt?: Question
  /** How many pupils answered it. */
  pupils: number
  /** Whoever missed it. One who `hasLearnt` got it right the last time. */
  missedBy: { label: string; hasLearnt: boolean }[]
  commonest?: { given: string; times: number; cause: string }
}

/** The same options ticked in another order, or a word in other capitals, are one answer. */
function sameAnswer(given: string, question?: Question): string {
  if (question?.input === 'several') return given.split(THEN).sort().join(THEN)
  return question?.input === 'word' ? given.trim().toLowerCase() : given
}

/** "Não sei" is the commonest only where nobody gave an answer. */
function commonestOf(misses: PupilMiss[], question?: Question): QuestionLine['commonest'] {
  const answered = misses.filter(({ given }) => given !== undefined)
  const same = groupBy(answered.length > 0 ? answered : misses, ({ given = '' }) =>
    sameAnswer(given, question),
  )
  const [most] = [...same.values()].sort((one, other) => other.length - one.length)
  if (!most) return undefined
  const { given, cause } = explain(most[0], new Map())
  return { given, times: most.length, cause: answered.length > 0 ? cause : '' }
}

const mostMissedFirst = (one: QuestionLine, other: QuestionLine): number =>
  other.missedBy.length - one.missedBy.length ||
  other.tries - other.right - (one.tries - one.right) ||
  Number(other.tries > 0) - Number(one.tries > 0)

/** Each question of a set, and each earlier one that was answered. The most missed come first. */
export function questionLinesOf({ lines, misses }: Report, skill: string): QuestionLine[] {
  const questions = setById(skill)?.questions ?? []
  const numbers = new Map<string, number>()
  for (const [place, question] of questions.entries())
    entry(numbers, itemOf(question), () => place + 1)
  const answeredBy = new Map<string, Line[]>([...numbers.keys()].map((item) => [item, []]))
  for (const line of lines)
    for (const item of line.standings.get(skill)?.items?.keys() ?? [])
      entry(answeredBy, item, () => []).push(line)
  const missesOf = groupBy(
    misses.filter((miss) => miss.skill === skill),
    ({ item }) => item,
  )

  function lineOf([item, who]: [string, Line[]]): QuestionLine {
    const { question, answer, rebuilt } = explain({ game: '', skill, item }, new Map())
    const own = who.flatMap(({ label, standings }) => {
      const tries = standings.get(skill)?.items?.get(item)
      return tries ? { label, ...tries } : []
    })
    return {
      ...{ item, number: numbers.get(item), question, answer, rebuilt },
      ...sumOf(own),
      pupils: own.length,
      missedBy: own
        .filter(({ right, tries }) => right < tries)
        .map(({ label, wasRight }) => ({ label, hasLearnt: wasRight })),
      commonest: commonestOf(missesOf.get(item) ?? [], rebuilt),
    }
  }
  return [...answeredBy].map(lineOf).sort(mostMissedFirst)
}

const labelsOf = (pupils: QuestionLine['missedBy']): string =>
  pupils.map(({ label }) => label).join(', ')

export const questionsTable = (title: string, lines: QuestionLine[]): Table => ({
  columns: reportText.columns.questions,
  rows: lines.map((line) => [
    line.number ?? (line.rebuilt && reportText.retired),
    line.question,
    line.answer,
    line.pupils,
    line.missedBy.length,
    labelsOf(line.missedBy),
    labelsOf(line.missedBy.filter(({ hasLearnt }) => hasLearnt)),
    line.commonest?.given,
    line.commonest?.times,
    line.tries,
    line.right,
    line.tries > 0 ? percentOf(line) : undefined,
    title,
  ]),
})
