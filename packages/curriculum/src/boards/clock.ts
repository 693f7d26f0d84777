import type { Point } from '../figures/shapes.ts'
import { clocks } from '../figures/time/clocks.ts'
import { HALF_DAY, HANDS, hourOf, RADIUS } from '../figures/time/face.ts'
import { minutesOf } from '../reading.ts'
import { time } from '../writing.ts'
import type { Board } from './board.ts'

const STEP = 5
/** How far from a hand a finger still takes hold of it. */
const GRIP = 16

const KEYS = [
  { shortcut: 'arrowdown', name: 'Voltar uma hora', label: '−1 hora', step: -60 },
  { shortcut: 'arrowup', name: 'Avançar uma hora', label: '+1 hora', step: 60 },
  { shortcut: 'arrowleft', name: 'Voltar 5 minutos', label: '−5 min', step: -STEP },
  { shortcut: 'arrowright', name: 'Avançar 5 minutos', label: '+5 min', step: STEP },
] as const

/** As a face shows it, from "1:00" to "12:55". */
export const onFace = (minutes: number): string =>
  time(hourOf(minutes + HALF_DAY) * 60 + ((minutes + HALF_DAY) % 60))

function polar([x, y]: Point): { radius: number; turns: number } {
  const [right, up] = [x - RADIUS, RADIUS - y]
  return { radius: Math.hypot(right, up), turns: (Math.atan2(right, up) / (2 * Math.PI) + 1) % 1 }
}

/** The shorter way round, from −½ to ½ of a turn. */
const turnBetween = (from: number, to: number): number => to - from - Math.round(to - from)

/** The numerals belong to the long hand. Inside them it is the short one, unless she is on the long one. */
function holdsHourHand(minutes: number, finger: Point): boolean {
  const { radius, turns } = polar(finger)
  const away = (hand: number): number => Math.abs(turnBetween(turns, hand)) * 2 * Math.PI * radius
  const [fromHour, fromMinute] = [away(minutes / HALF_DAY), away(minutes / 60)]
  if (radius > HANDS.hour) return fromHour < GRIP && fromMinute > 2 * GRIP
  return fromMinute > GRIP || fromHour <= fromMinute + GRIP / 4
}

/** She sets a clock's hands, which are geared as a real clock's are. */
export function clockBoard(begins = 0): Board {
  const minutesIn = (entry: string): number => minutesOf(entry) ?? begins
  return {
    start: '',
    help: 'Arraste os ponteiros, ou use as setas.',
    withPencil: 'Desenhe os ponteiros.',
    blank: clocks([{}]),
    figure: (entry) => clocks([{ minutes: minutesIn(entry) }]),
    read: (entry) => (minutesOf(entry) === undefined ? undefined : onFace(minutesIn(entry))),
    keys: (entry) =>
      KEYS.map(({ step, ...key }) => ({ ...key, entry: onFace(minutesIn(entry) + step) })),
    drag(entry, from, to, latest = entry) {
      const [now, { turns }] = [minutesIn(latest), polar(to)]
      const past = now % 60
      if (holdsHourHand(minutesIn(entry), from))
        return onFace(Math.round(turns * 12 - past / 60) * 60 + past)
      const pointed = (Math.round((turns * 60) / STEP) * STEP) % 60
      // A tap keeps the hour. Only a hand that is dragged past the 12 changes it.
      if (String(from) === String(to)) return onFace(now - past + pointed)
      return onFace(now + Math.round(turnBetween(past / 60, pointed / 60) * 60))
    },
  }
}
