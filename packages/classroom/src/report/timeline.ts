import { groupBy } from '../group.ts'
import { type Tally, type Try, tallyOf, typicalTicks } from './tries.ts'

const DAY_MS = 86_400_000
const MOST_POINTS = 16

export const dateOf = (day: number): Date => new Date(day * DAY_MS)
export const dayOf = (isoDate: string): number => Date.parse(isoDate) / DAY_MS

/** Each gives the first day of the stretch that a day is in. Day 0 was a Thursday. */
const STEPS = {
  day: (day: number) => day,
  week: (day: number) => day - ((day + 3) % 7),
  month: (day: number) => day - dateOf(day).getUTCDate() + 1,
}

export interface Timeline {
  step: keyof typeof STEPS
  /** Only where somebody played, so that one computer with a wrong clock squeezes nothing. */
  points: (Tally & { day: number; ticks?: number })[]
}

/** From tries that are oldest first. */
export function timelineOf(tries: Try[], typed: boolean): Timeline {
  const days = [...groupBy(tries, ({ day }) => day)]
  const by = (step: Timeline['step']) => groupBy(days, ([day]) => STEPS[step](day))
  const step = (['day', 'week'] as const).find((other) => by(other).size <= MOST_POINTS) ?? 'month'
  const points = [...by(step)].map(([day, stretch]) => {
    const some = ([] as Try[]).concat(...stretch.map(([, ofDay]) => ofDay))
    return { day, ...tallyOf(some), ticks: typicalTicks(some, typed) }
  })
  return { step, points }
}
