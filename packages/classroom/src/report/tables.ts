import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import Papa from 'papaparse'
import type { Need } from './needs.ts'
import type { Report } from './report.ts'
import { reportText } from './text.ts'
import { ENOUGH, percentOf, type Tally } from './tries.ts'

// The screen and the spreadsheet both show these, so they cannot disagree.

export type Cell = string | number | undefined

export interface Table {
  columns: string[]
  rows: Cell[][]
}

export const secondsOf = (ticks: number): number => Math.round((ticks * 10) / TICKS_PER_SECOND) / 10
export const cellText = (cell: Cell): string =>
  typeof cell === 'number' ? String(cell).replace('.', ',') : (cell ?? '')

export const needText = ({ kind, topic }: Need): string =>
  reportText.needs[kind](topic?.title ?? '')

function accuracyOf(tally: Tally): Cell {
  if (tally.tries === 0) return undefined
  return tally.tries < ENOUGH.overall ? reportText.fewData : percentOf(tally)
}

export const pupilsTable = ({ lines, groups }: Report): Table => {
  const { pupils, need } = reportText.columns
  return {
    columns: groups.length > 0 ? [...pupils, need] : pupils,
    rows: lines.map((line) => [
      line.pupil?.roll,
      line.label,
      line.matches,
      line.tries,
      line.right,
      accuracyOf(line),
      line.ticks === undefined ? undefined : secondsOf(line.ticks),
      line.bestScore,
      ...(groups.length > 0 ? [line.need && needText(line.need)] : []),
    ]),
  }
}

const NAMED = 5

export const mistakesTable = ({ mistakes }: Report): Table => ({
  columns: reportText.columns.mistakes,
  rows: mistakes.map(({ question, given, times, who, cause }) => [
    question,
    /^(0|[1-9]\d{0,8})$/.test(given) ? Number(given) : given,
    times,
    reportText.some(who.slice(0, NAMED), who.length - NAMED),
    cause,
  ]),
})

export const skillsTable = (skills: (Tally & { game: string; title: string })[]): Table => ({
  columns: reportText.columns.skills,
  rows: skills.map((skill) => [
    skill.game,
    skill.title,
    skill.tries,
    skill.right,
    accuracyOf(skill),
  ]),
})

/** What Excel would take for a formula, or for a number, date or time. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^[\d\s.,:/%eE+-]*\d[\d\s.,:/%-]*$/

/** For Excel in Brazil: a byte order mark, semicolons, CRLF and decimal commas. */
export function csvOf({ columns, rows }: Table): string {
  const guarded = (cell: Cell): string =>
    typeof cell === 'string' && NOT_TEXT.test(cell) ? `'${cell}` : cellText(cell)
  const lines = [columns, ...rows].map((row) => row.map(guarded))
  return `\ufeff${Papa.unparse(lines, { delimiter: ';', newline: '\r\n' })}\r\n`
}
