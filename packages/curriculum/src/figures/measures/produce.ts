import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { scaled } from '../layout.ts'
import { outlined, stroked } from '../shapes.ts'

/** What is weighed at a market. */
const PRODUCE = {
  watermelon: 'a melancia',
  pumpkin: 'a abóbora',
  potatoes: 'o saco de batatas',
  cheese: 'o queijo',
  papaya: 'o mamão',
  fish: 'o peixe',
}

export type Produce = keyof typeof PRODUCE

/** Those that are sold by the gram, and by the kilo. */
export const LIGHT: readonly Produce[] = ['cheese', 'papaya', 'fish']
export const HEAVY: readonly Produce[] = ['watermelon', 'pumpkin', 'potatoes']

/** With its article. */
export const nameOfProduce = (produce: Produce): string => PRODUCE[produce]

/** Each rests on the origin. */
const SHAPES: Record<Produce, [height: number, draw: () => Shape[]]> = {
  watermelon: [
    50,
    () => [
      outlined('M-36-25a36 25 0 0 1 72 0a36 25 0 0 1-72 0Z', 'green'),
      stroked('M-32-25H32M-31-29Q0-50 31-29M-31-21Q0 0 31-21', 'pale-green', 3.5),
    ],
  ],
  pumpkin: [
    54,
    () => [
      outlined('M-4-42L-2-54H7L4-42Z', 'green'),
      outlined('M0-42C42-54 46 4 0-1C-46 4-42-54 0-42Z', 'orange'),
      stroked('M-3-42C-25-38-25-5-3-1M3-42C25-38 25-5 3-1M0-42V-1', 'brown', 1.3),
    ],
  ],
  potatoes: [
    56,
    () => [
      outlined('M-20-44a10 8 0 0 1 19-5a10 8 0 0 1 21 5Z', 'pale-yellow'),
      outlined('M-22-40Q-36 0-22 0H22Q36 0 22-40Z', 'pale-brown'),
      outlined('M-23-46H23Q28-41 23-36H-23Q-28-41-23-46Z', 'pale-orange'),
      stroked('M-16-22h10m-5-5v10M6-12h10m-5-5v10', 'brown', 1.3),
    ],
  ],
  cheese: [
    42,
    () => [
      outlined('M-32-24L12-42Q28-38 32-24Z', 'pale-yellow'),
      outlined('M-32-24H32V0H-32Z', 'yellow'),
      outlined('M-22-12a4 4 0 1 0 0-.1M-3-8a3 3 0 1 0 0-.1M12-14a5 5 0 1 0 0-.1', 'pale-orange', 1),
    ],
  ],
  papaya: [
    38,
    () => [
      outlined('M-30-21l-7-2v6l7-1Z', 'green'),
      outlined('M-32-19C-30-34-10-30 6-37C42-44 42 5 6-1C-10-8-30-4-32-19Z', 'orange'),
      stroked('M-23-22Q0-23 12-30M-23-16Q0-15 12-8', 'yellow', 3),
    ],
  ],
  fish: [
    36,
    () => [
      outlined('M-22-15L-38-29Q-33-15-38-1ZM-8-25Q0-44 14-28Z', 'blue'),
      outlined('M-26-15C-10-35 26-35 38-15C26 5-10 5-26-15Z', 'pale-blue'),
      stroked('M18-25Q12-15 18-5M-2-20q-4 5 0 10M6-20q-4 5 0 10'),
      stroked('M27-18h.1', 'ink', 4),
    ],
  ],
}

export function drawProduce(produce: Produce): Drawing {
  const [height, shapes] = SHAPES[produce]
  return { width: 78, height, shapes: [{ shapes: shapes(), x: 39, y: height }] }
}

export const forSale = defineFigure('produce', nameOfProduce, (produce) =>
  scaled(drawProduce(produce), 1.4),
)
