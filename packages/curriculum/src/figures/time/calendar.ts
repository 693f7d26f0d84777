import { capitalised } from '../../writing.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { box, filled, line, outlined, type Point, stroked, times } from '../shapes.ts'
import { MONTHS, nameAt, WEEKDAYS } from './names.ts'

/** January is month 1. */
export interface Month {
  year: number
  month: number
}

export interface Calendar extends Month {
  ringed?: number[]
  /** Days that were counted, or that share a column. */
  shaded?: number[]
}

const CELL = { width: 42, height: 28 }
const TOP = { title: 28, days: 48 }
const WIDTH = 7 * CELL.width

export const daysIn = ({ year, month }: Month): number =>
  new Date(Date.UTC(year, month, 0)).getUTCDate()

/** Sunday is 0. */
export const weekdayOf = ({ year, month }: Month, day: number): number =>
  new Date(Date.UTC(year, month - 1, day)).getUTCDay()

const weeksIn = (month: Month): number => Math.ceil((weekdayOf(month, 1) + daysIn(month)) / 7)

const titleOf = ({ year, month }: Month): string => `${nameAt(MONTHS, month - 1)} de ${year}`

function middleOf(month: Month, day: number): Point {
  const place = weekdayOf(month, 1) + day - 1
  return [((place % 7) + 0.5) * CELL.width, TOP.days + (Math.floor(place / 7) + 0.5) * CELL.height]
}

/** Nothing, over the heading or an empty cell. */
export function dayAt(month: Month, [x, y]: Point): number | undefined {
  const column = Math.min(6, Math.max(0, Math.floor(x / CELL.width)))
  const day = Math.floor((y - TOP.days) / CELL.height) * 7 + column - weekdayOf(month, 1) + 1
  return day >= 1 && day <= daysIn(month) ? day : undefined
}

function describe(shows: Calendar): string {
  const weeks = times(weeksIn(shows), (week) => {
    const sunday = 7 * week - weekdayOf(shows, 1) + 1
    const [first, last] = [Math.max(1, sunday), Math.min(daysIn(shows), sunday + 6)]
    return first === last ? `só o ${first}` : `do ${first} ao ${last}`
  })
  const rings = (shows.ringed ?? []).map((day) => ` O dia ${day} está marcado.`)
  return `Calendário de ${titleOf(shows)}. Cada linha vai de domingo a sábado: ${weeks.join('; ')}.${rings.join('')}`
}

function draw(shows: Calendar): Drawing {
  const { ringed = [], shaded = [] } = shows
  const weeks = weeksIn(shows)
  const height = TOP.days + weeks * CELL.height
  const rules = [
    ...times(6, (at) => line([(at + 1) * CELL.width, TOP.days], [(at + 1) * CELL.width, height])),
    ...times(weeks, (at) => `M0 ${TOP.days + at * CELL.height}H${WIDTH}`),
  ]
  const around = (day: number, round: number): string => {
    const [x, y] = middleOf(shows, day)
    return box(x - 17, y - 12, 34, 24, round)
  }
  return {
    width: WIDTH,
    height,
    shapes: [
      filled(box(0, 0, WIDTH, TOP.title), 'pale-red'),
      filled(box(0, TOP.title, WIDTH, TOP.days - TOP.title), 'pale-grey'),
      stroked(rules.join(''), 'grey', 1),
      stroked(box(0, 0, WIDTH, height), 'ink', 2),
      { text: capitalised(titleOf(shows)), x: WIDTH / 2, y: TOP.title / 2, size: 19 },
      ...WEEKDAYS.map((name, at) => ({
        text: name.slice(0, 3),
        x: (at + 0.5) * CELL.width,
        y: (TOP.title + TOP.days) / 2 - 1,
        size: 15,
      })),
      ...shaded.map((day) => outlined(around(day, 5), 'pale-green', 0.8)),
      ...ringed.map((day) => outlined(around(day, 12), 'yellow', 2.4)),
      ...times(daysIn(shows), (at) => {
        const [x, y] = middleOf(shows, at + 1)
        return { text: String(at + 1), x, y, size: 18 }
      }),
    ],
  }
}

export const calendar = defineFigure('calendar', describe, draw)
