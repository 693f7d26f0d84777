import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import Papa from 'papaparse'
import { type Mistake, whoMade } from './mistakes.ts'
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

export const needText = ({ kind, focus }: Need): string =>
  focus ? `${reportText.needs[kind]}: ${focus.title}` : reportText.needs[kind]

function accuracyOf(tally: Tally): Cell {
  if (tally.tries === 0) return undefined
  return tally.tries < ENOUGH.overall ? reportText.fewData : percentOf(tally)
}

function nextStepOf(need: Need): string {
  const why = need.holdsBack ? ` (${reportText.holdsBack(need.holdsBack)})` : ''
  return needText(need) + why
}

export const pupilsTable = ({ lines }: Report): Table => ({
  columns: [...reportText.columns.pupils, reportText.columns.need],
  rows: lines.map((line) => [
    line.pupil?.roll,
    line.label,
    line.matches,
    line.tries,
    line.right,
    accuracyOf(line),
    line.ticks === undefined ? undefined : secondsOf(line.ticks),
    line.bestScore,
    line.need && nextStepOf(line.need),
  ]),
})

/** A row for each pupil and each skill that she answered, which a spreadsheet can sort and filter. */
export const standingsTable = ({ lines, skills }: Report): Table => ({
  columns: reportText.columns.standings,
  rows: lines.flatMap(({ pupil, label, standings }) =>
    skills.flatMap(({ id, title, bncc }) => {
      const own = standings.get(id)
      if (!own) return []
      const { standing, level, tries, right, gap } = own
      const state = reportText.standings[standing]
      return [[pupil?.roll, label, title, bncc.join(' '), state, level, tries, right, gap?.title]]
    }),
  ),
})

const NAMED = 5

export const someOf = (names: string[]): string =>
  reportText.some(names.slice(0, NAMED), names.length - NAMED)

const numberIn = (answer?: string): Cell =>
  /^(0|[1-9]\d{0,8})$/.test(answer ?? '') ? Number(answer) : answer

export const mistakesTable = (mistakes: Mistake[], report: Report): Table => ({
  columns: reportText.columns.mistakes,
  rows: mistakes.map((mistake) => [
    mistake.question,
    numberIn(mistake.given),
    mistake.misses.length,
    someOf(whoMade(mistake, report)),
    mistake.cause,
    mistake.skill,
    numberIn(mistake.answer),
  ]),
})

export const skillsTable = ({ skills }: Report): Table => ({
  columns: reportText.columns.skills,
  rows: skills.flatMap(({ title, bncc, byGame }) =>
    byGame.map((one) => [one.game, title, one.tries, one.right, accuracyOf(one), bncc.join(' ')]),
  ),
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
