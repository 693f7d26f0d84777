import { calendar, dayAt, daysIn, type Month } from '../figures/time/calendar.ts'
import { sizeOf } from '../reading.ts'
import { ARROWS, type Board } from './board.ts'

/** She rings a day. The keys begin at `today`, which is shaded, or else at the first. */
export function calendarBoard(month: Month, today?: number): Board {
  const last = daysIn(month)
  const isDay = (day: number): boolean => Number.isInteger(day) && day >= 1 && day <= last
  const dayIn = (entry: string): number[] => [sizeOf(entry.trim())].filter(isDay)
  return {
    start: '',
    help: 'Toque no dia, ou use as setas.',
    figure: (entry) => calendar({ ...month, ringed: dayIn(entry), shaded: today ? [today] : [] }),
    read: (entry) => dayIn(entry)[0]?.toString(),
    keys(entry) {
      const [day = today] = dayIn(entry)
      return ARROWS.map(({ name, shortcut, step: [right, down] }) => {
        const next = day ? day + right + 7 * down : 1
        return { name, shortcut, entry: String(isDay(next) ? next : day) }
      })
    },
    drag: (entry, _, to, latest = entry) => dayAt(month, to)?.toString() ?? latest,
  }
}
