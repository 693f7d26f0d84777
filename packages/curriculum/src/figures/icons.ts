import type { Shape } from './drawing.ts'
import type { Thing } from './nouns.ts'
import { arcTo, around, circle, filled, line, outlined, polygon, stroked, times } from './shapes.ts'

/** The side of a square that holds any icon, with a little air. Each is drawn around the origin. */
export const ICON = 44

const eye = (x: number, y: number): Shape[] => [
  filled(circle(x, y, 3.2), 'paper'),
  filled(circle(x + 0.5, y, 1.8), 'ink'),
]

const shine = (path: string): Shape => stroked(path, 'paper', 2.2)

const fifths = (draw: (turns: number) => string): string =>
  times(5, (index) => draw(index / 5)).join('')

const wing = (side: number): string =>
  `M0-1C${side * 6}-20 ${side * 22}-17 ${side * 18}-5Q${side * 15} 3 0 1Z`

export const ICONS: Record<Thing, () => Shape[]> = {
  fish: () => [
    outlined('M-9 0L-19-9Q-16 0-19 9ZM-5-8Q-1-19 9-11ZM-2 9Q0 17 7 11Z', 'red'),
    outlined('M-12 0C-6-16 13-16 19 0C13 16-6 16-12 0Z', 'orange'),
    stroked('M0-8Q-4 0 0 8', 'paper', 3),
    ...eye(9, -3),
    stroked('M10 4q2.5 2 5 0', 'ink', 1.2),
  ],
  apple: () => [
    outlined('M0-9C8-16 18-10 17 1C16 12 9 20 0 17C-9 20-16 12-17 1C-18-10-8-16 0-9Z', 'red'),
    stroked('M0-8Q0-14-3-18', 'brown', 2.8),
    outlined('M1-13Q3-21 12-18Q10-11 1-13Z', 'green'),
    shine('M-12 0Q-12-5-8-7'),
  ],
  ball: () => [
    outlined(circle(0, 0, 17.5), 'paper'),
    outlined(polygon(...times(5, (index) => around(6, index / 5))), 'ink'),
    outlined(
      fifths(
        (at) =>
          `${line(around(12.5, at), around(17.5, at - 0.055))}${arcTo(17.5, around(17.5, at + 0.055))}Z`,
      ),
      'ink',
    ),
    stroked(
      fifths((at) => line(around(6, at), around(13, at))),
      'ink',
      1.2,
    ),
  ],
  star: () => [
    {
      x: 0,
      y: 1.5,
      shapes: [
        outlined(polygon(...times(10, (at) => around(at % 2 ? 10.5 : 19.5, at / 10))), 'yellow'),
        filled(circle(-4, -2, 1.6) + circle(4, -2, 1.6), 'ink'),
        stroked('M-3 3q3 3.5 6 0', 'ink', 1.3),
      ],
    },
  ],
  flower: () => [
    stroked('M0 4V19', 'green', 3),
    outlined('M1 18Q3 9 13 11Q11 19 1 18ZM-1 18Q-3 9-13 11Q-11 19-1 18Z', 'green', 1.2),
    {
      x: 0,
      y: -5,
      shapes: [
        ...times(5, (index) => outlined(circle(...around(8.4, index / 5), 6), 'pink')),
        outlined(circle(0, 0, 5.2), 'yellow'),
      ],
    },
  ],
  balloon: () => [
    stroked('M0 12q-4 3 0 5t-1 3', 'ink', 1.2),
    outlined('M0 9l-3 4h6ZM0 10C-17 4-18-19 0-19C18-19 17 4 0 10Z', 'purple'),
    shine('M-8-7Q-8-13-3-14'),
  ],
  butterfly: () => [
    outlined('M0 0C16-2 19 12 11 15Q3 17 0 4ZM0 0C-16-2-19 12-11 15Q-3 17 0 4Z', 'pink'),
    outlined(wing(1) + wing(-1), 'blue'),
    filled(circle(11.5, -7, 3) + circle(-11.5, -7, 3), 'yellow'),
    filled(circle(9, 8.5, 2.2) + circle(-9, 8.5, 2.2), 'paper'),
    stroked('M0-7V10', 'ink', 4.5),
    stroked('M0-8Q-1-15-5-17M0-8Q1-15 5-17', 'ink', 1.2),
  ],
  car: () => [
    outlined('M-19 8V1Q-19-3-14-3L-10-11Q-9-13-6-13H4Q7-13 8-11L12-3Q19-2 19 3V8Z', 'green'),
    outlined('M-10-3L-7-10H-2V-3ZM1-3V-10H5L8-3Z', 'pale-blue', 1),
    filled(circle(16, 2, 1.9), 'yellow'),
    filled(circle(-10, 9, 5.4) + circle(10, 9, 5.4), 'ink'),
    filled(circle(-10, 9, 2.3) + circle(10, 9, 2.3), 'paper'),
  ],
  kite: () => [
    stroked('M0 13Q-2 20-8 16T-16 12', 'ink', 1.2),
    outlined('M-9 15l-4 3 5 1.5ZM-9 15l-1-4.5 5 1.5Z', 'blue', 1),
    outlined('M3-20L19-5L0 14L-16-9Z', 'yellow'),
    outlined('M3-20L19-5L1.8-7ZM0 14L-16-9L1.8-7Z', 'red'),
  ],
  pencil: () => [
    {
      x: 0,
      y: 0,
      turn: 40,
      shapes: [
        outlined('M-5.5-13V-17Q-5.5-20-2-20H2Q5.5-20 5.5-17V-13Z', 'pink'),
        outlined('M-5.5 10L0 21L5.5 10Z', 'pale-orange'),
        outlined('M-1.5 18L0 21L1.5 18Z', 'ink'),
        outlined('M-5.5-13h11V10h-11Z', 'yellow'),
        stroked('M-1.8-9V9M1.8-9V9', 'orange', 1.2),
        outlined('M-5.5-13h11v3.5h-11Z', 'pale-grey', 1.2),
      ],
    },
  ],
  sweet: () => [
    outlined(circle(0, -3, 14), 'brown'),
    stroked(
      'M-8-9l2-2M-1-13l3 1M6-9l2 2M-2-7l2 2M-10-2l2 1M4-2l2-1M-4 0l2-1M9-1l1 1',
      'pale-brown',
      1.7,
    ),
    outlined('M-18 2l5 2 4-2 4.5 3 4.5-2 4.5 2 4.5-3 4 2 5-2L12 17H-12Z', 'pale-pink'),
    stroked('M-10 7l2 7M-3 8v6M3 8v6M10 7l-2 7', 'pink', 1.5),
  ],
  bird: () => [
    stroked('M-3 12v6h3M4 12v6h3', 'brown', 1.6),
    outlined('M13-10l7 3-7 3Z', 'orange', 1.2),
    outlined('M-19-6L-9-2Q-4-2-4-7C-3-19 15-19 15-6C17 8 8 14-1 13Q-16 12-19-6Z', 'blue'),
    filled('M14-2C15 8 7 13-1 12Q7 9 8 1Q10-3 14-2Z', 'pale-yellow'),
    outlined('M-11 2Q-3-1 4 1Q3 9-3 8Q-8 7-11 2Z', 'pale-blue', 1.2),
    ...eye(7.5, -9),
  ],
  marble: () => [
    outlined(circle(0, 0, 15), 'pale-blue'),
    filled('M-11 8C-8-6 4 2 10-10C12 5-2 0-11 8Z', 'blue'),
    filled('M-9 10C0 2 10 7 12-5C14 10 0 7-9 10Z', 'green'),
    shine('M-10-3Q-9-9-3-10'),
  ],
}
