import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { label, tag } from '../label.ts'
import { aroundMiddle, beside, stacked, within } from '../layout.ts'
import { box, circle, filled, outlined, stroked } from '../shapes.ts'
import { sun } from './sky.ts'

const MOON = outlined('M20-25A8 8 0 1 0 29-14A7 7 0 0 1 20-25Z', 'yellow', 1.2)
const STEAM = stroked('M-9-10q-4-4 0-7t0-7M-1-10q-4-4 0-7t0-7', 'grey', 1.8)

/** Each is drawn around the origin, within 60 by 52. */
const PICTURES = {
  acordar: () => [
    sun(13, -9),
    stroked('M-18 17l-4 7M0 17l4 7', 'ink', 2.5),
    outlined(circle(-21, -8, 6) + circle(3, -8, 6), 'red'),
    outlined(circle(-9, 6, 16), 'red'),
    outlined(circle(-9, 6, 12), 'paper', 1),
    stroked('M-9-3V6l-4 6', 'ink', 2),
  ],
  'tomar café': () => [
    STEAM,
    stroked('M-19-1C-31-3-31 13-18 12', 'ink', 2.5),
    outlined('M-20-6H8V8Q8 20-6 20T-20 8Z', 'blue'),
    outlined('M2 17C0 3 30 3 29 17Q28 23 15 23T2 17Z', 'pale-orange'),
    stroked('M10 11l-2 5M16 10l-2 6M22 11l-2 5', 'brown'),
  ],
  estudar: () => [
    outlined('M-28-12V20H28V-12Z', 'teal'),
    outlined('M0-12Q-10-20-24-16V15Q-10 11 0 18Q10 11 24 15V-16Q10-20 0-12V18Z', 'paper'),
    stroked('M-19-8h13M-19-1h13M-19 6h13M6-8h13M6-1h13M6 6h13', 'grey'),
  ],
  almoçar: () => [
    outlined(circle(0, 2, 20), 'pale-grey'),
    outlined(circle(-6, -2, 8), 'paper', 1),
    outlined(circle(7, 0, 7), 'brown', 1),
    outlined('M-9 10Q0 3 9 10Q0 19-9 10Z', 'green', 1),
    stroked('M-26-16V22M-30-16V-6H-22V-16M26 22V-16Q32-8 26 2', 'ink', 2),
  ],
  brincar: () => [
    stroked('M2 14Q0 25-10 21T-26 22'),
    outlined('M6-25L26-7L2 15L-17-11Z', 'yellow'),
    outlined('M6-25L26-7L4.5-9ZM2 15L-17-11L4.5-9Z', 'red'),
  ],
  lanchar: () => [
    stroked('M-14-8V-22l-7-2', 'red', 2.5),
    outlined('M-26-12H-4L-7 22H-23Z', 'orange'),
    outlined('M13 0C20-5 29 0 28 9S20 25 13 22C6 25-1 18-2 9S6-5 13 0Z', 'red'),
    outlined('M13-1Q14-10 22-8Q21-1 13-1Z', 'green'),
  ],
  'tomar banho': () => [
    stroked('M-26 24V-16Q-26-24-16-24H-4Q4-24 4-16', 'grey', 3.5),
    outlined('M-10-6Q-10-17 4-17T18-6Z', 'pale-grey'),
    { ...stroked('M-6 0l-5 24M1 0l-2 24M7 0l2 24M14 0l5 24', 'blue', 2.2), dashed: true },
  ],
  jantar: () => [
    MOON,
    STEAM,
    stroked('M2 0L13-9', 'grey', 3),
    outlined('M-27-2H19Q19 16 5 19V23H-13V19Q-27 16-27-2Z', 'orange'),
  ],
  dormir: () => [
    MOON,
    { text: 'z Z', x: -6, y: -17, size: 14 },
    outlined(box(-25, 2, 16, 8, 3), 'paper'),
    outlined(circle(-15, -1, 6), 'pale-brown'),
    outlined('M-9 12V0Q8-6 26 3V12Z', 'purple'),
    filled(box(-30, -8, 4, 31) + box(26, 2, 4, 21) + box(-28, 11, 56, 6), 'brown'),
  ],
} satisfies Record<string, () => Shape[]>

export type Scene = keyof typeof PICTURES

export interface Routine {
  scenes: readonly Scene[]
  /** Without them, arrows show the order. */
  hours?: readonly number[]
}

function describe({ scenes, hours }: Routine): string {
  if (scenes.length === 1) return scenes.join()
  if (!hours) return `Cenas ligadas por setas: ${scenes.join('; ')}.`
  return `Agenda: ${scenes.map((scene, at) => `${scene}, às ${hours[at]} horas`).join('; ')}.`
}

function card(scene: Scene, hour?: number): Drawing {
  const words = stacked(scene.split(' ').map((word) => label(word, 17)))
  return stacked([
    ...(hour === undefined ? [] : [within(tag(`${hour}h`, 19, 'pale-teal'), 68, 34)]),
    aroundMiddle(68, 54, PICTURES[scene]()),
    words,
  ])
}

const ARROW = aroundMiddle(14, 54, [stroked('M-6 0H6m-5-5l5 5-5 5', 'ink', 2.2)])

function draw({ scenes, hours }: Routine): Drawing {
  const cards = scenes.map((scene, at) => card(scene, hours?.[at]))
  if (hours) return beside(cards, 12, 0)
  return beside(
    cards.flatMap((one, at) => (at > 0 ? [ARROW, one] : [one])),
    2,
    0,
  )
}

export const routine = defineFigure('routine', describe, draw)
