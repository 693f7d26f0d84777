import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { label, tag } from '../label.ts'
import { aroundMiddle, beside, START, stacked } from '../layout.ts'
import { outlined, stroked, times } from '../shapes.ts'

export const VESSELS = {
  bottle: { one: 'garrafa', o: 'a' },
  pan: { one: 'panela', o: 'a' },
  jug: { one: 'jarra', o: 'a' },
  teapot: { one: 'bule', o: 'o' },
}

export type Vessel = keyof typeof VESSELS

export interface Cupfuls {
  /** Up to three, each beside the 2 to 9 cups that fill it. */
  all: { vessel: Vessel; cups: number }[]
  lettered?: boolean
}

/** Around the origin, at the size that holds nine cups. */
const SHAPES: Record<Vessel, () => Shape[]> = {
  bottle: () => [
    outlined(
      'M-5-26V-19Q-14-14-14-5V26Q-14 30-10 30H10Q14 30 14 26V-5Q14-14 5-19V-26Z',
      'pale-teal',
    ),
    outlined('M-6-31H6V-25H-6ZM-14 2H14V16H-14Z', 'teal'),
  ],
  pan: () => [
    stroked('M-23-6h-8M23-6h8', 'ink', 4),
    outlined('M-23-11V9Q-23 16-16 16H16Q23 16 23 9V-11Z', 'red'),
    outlined('M-25-15H25V-10H-25Z', 'pale-grey'),
  ],
  jug: () => [
    stroked('M13-15C33-17 31 11 16 11', 'ink', 3.5),
    outlined('M-21-24H13Q12-12 17 4Q21 24 10 24H-10Q-21 24-17 4Q-11-14-21-24Z', 'pale-purple'),
  ],
  teapot: () => [
    stroked('M14-10C34-14 32 12 18 12', 'ink', 3.5),
    outlined('M-17 10L-31-14H-25L-14-2Z', 'green'),
    outlined('M-13-15H13L20 21H-20Z', 'green'),
    outlined('M-14-15Q-10-22-3-22V-26H3V-22Q10-22 14-15Z', 'pale-green'),
  ],
}

const CUP = aroundMiddle(22, 26, [
  outlined('M-9-12H9L6.5 12H-6.5Z', 'paper'),
  outlined('M-8.5-7H8.5L6.5 12H-6.5Z', 'blue'),
])

const describe = ({ all, lettered }: Cupfuls): string =>
  all
    .map(({ vessel, cups }, index) => {
      const { one, o } = VESSELS[vessel]
      const name = lettered ? `${one} ${'ABC'.charAt(index)}` : one
      return `${o.toUpperCase()} ${name} enche com ${cups} copos.`
    })
    .join(' ')

function draw({ all, lettered }: Cupfuls): Drawing {
  const rows = all.map(({ vessel, cups }, index) => {
    // What a vessel holds grows with the cube of its size.
    const scale = Math.cbrt(cups / 9)
    return beside(
      [
        ...(lettered ? [tag('ABC'.charAt(index), 20, 'paper')] : []),
        aroundMiddle(64, 60, [{ shapes: SHAPES[vessel](), x: 0, y: 0, scale }]),
        label('=', 22),
        beside(times(cups, () => CUP)),
      ],
      4,
    )
  })
  return stacked(rows, 2, START)
}

export const cupfuls = defineFigure('cupfuls', describe, draw)
