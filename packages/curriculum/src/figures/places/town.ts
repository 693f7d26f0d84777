import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { box, circle, filled, outlined, type Point, stroked, times } from '../shapes.ts'
import { cellSaid, type Spots, spotAt, WAYS } from './spots.ts'
import { drawTrail, headingsOf, waysSaid } from './trail.ts'

const WALLS = box(-11, -4, 22, 14)

/** Each is drawn around the origin. */
const SIGNS = {
  escola: (): Shape[] => [
    outlined(WALLS, 'yellow', 1.2),
    outlined('M-13-4L0-12L13-4Z', 'red', 1.2),
    filled(box(-2.5, 2, 5, 8) + box(-9, -1, 4, 4) + box(5, -1, 4, 4), 'ink'),
  ],
  hospital: (): Shape[] => [
    outlined(box(-11, -11, 22, 21, 3), 'paper', 1.2),
    filled(box(-2.5, -8, 5, 15) + box(-7.5, -3, 15, 5), 'red'),
  ],
  praça: (): Shape[] => [
    outlined(box(-2, 0, 4, 10), 'brown', 1.2),
    outlined('M-6 3A5.5 5.5 0 0 1-7-7A7.5 7.5 0 0 1 7-7A5.5 5.5 0 0 1 6 3Z', 'green', 1.2),
  ],
  padaria: (): Shape[] => [
    outlined('M-13 4C-13-11 13-11 13 4Q13 8 9 8H-9Q-13 8-13 4Z', 'orange', 1.2),
    stroked('M-6-3l2 5M0-4l1 6M6-3l0 5', 'paper', 1.8),
  ],
  feira: (): Shape[] => [
    outlined(box(-10, -4, 20, 14), 'paper', 1.2),
    outlined(box(-10, 4, 20, 6), 'pale-brown', 1.2),
    filled(circle(-5, 1.5, 2.4) + circle(0, 1.5, 2.4) + circle(5, 1.5, 2.4), 'red'),
    outlined('M-13-3L-9-11H9L13-3Z', 'purple', 1.2),
  ],
  campo: (): Shape[] => [
    outlined(box(-13, -9, 26, 18, 1), 'green', 1.2),
    stroked(`M0-8V8M-12-4h4v8h-4M12-4h-4v8h4${circle(0, 0, 3)}`, 'paper', 1.1),
  ],
}

export type Landmark = keyof typeof SIGNS

export interface Town {
  /** Each is at a corner. */
  places: readonly { place: Landmark; at: Point }[]
  /** A car is at its first corner. */
  trail: readonly Point[]
  heading: number
}

const [WIDE, TALL, STREET] = [72, 54, 18]

export const CORNERS: Spots = { columns: 5, rows: 4, first: [33, 18], step: [WIDE, TALL] }

const CAR: Shape[] = [
  filled(box(-11, -10, 22, 6, 2) + box(-11, 6, 22, 6, 2), 'ink'),
  outlined('M-9 13V-8Q-9-16 0-16T9-8V13Q9 15 7 15H-7Q-9 15-9 13Z', 'red'),
  filled('M0-10L7 0H2.6V12H-2.6V0H-7Z', 'paper'),
  outlined(circle(-5, -13, 2.6) + circle(5, -13, 2.6), 'yellow', 1),
]

const describe = ({ places, trail, heading }: Town): string =>
  [
    `Croqui de um bairro, com esquinas em ${CORNERS.columns} colunas e ${CORNERS.rows} linhas, contadas do canto de cima, à esquerda.`,
    `Carro: ${cellSaid(trail[0] as Point)}, apontado ${WAYS[heading]}.`,
    ...places.map(({ place, at }) => `Há ${place} na ${cellSaid(at)}.`),
    ...(trail.length > 1 ? [`O caminho desenhado vai ${waysSaid(headingsOf(trail))}.`] : []),
  ].join(' ')

function drawPlace({ place, at }: Town['places'][number]): Shape {
  const [x, y] = spotAt(CORNERS, at)
  const width = label(place, 15.5).width + 1
  const card = outlined(box(-width / 2, 9, width, 17, 6), 'paper', 0.8)
  // On a disc, a sign marks its corner as on a map, and is not a building in the road.
  const disc = outlined(circle(0, -1, 15.5), 'paper', 0.8)
  const sign = { shapes: SIGNS[place](), x: 0, y: -1, scale: 0.85 }
  return { shapes: [disc, sign, card, { text: place, x: 0, y: 17, size: 15.5 }], x, y: y - 1 }
}

function draw({ places, trail, heading }: Town): Drawing {
  const { columns, rows, first } = CORNERS
  const [width, height] = [
    2 * first[0] + (columns - 1) * WIDE,
    2 * first[1] + (rows - 1) * TALL + 6,
  ]
  const blocks = times((columns - 1) * (rows - 1), (at) => {
    const [x, y] = spotAt(CORNERS, [at % (columns - 1), Math.floor(at / (columns - 1))])
    return box(x + STREET / 2, y + STREET / 2, WIDE - STREET, TALL - STREET, 4)
  })
  const [left, top] = [first[0] - STREET / 2, first[1] - STREET / 2]
  const streets = box(left, top, (columns - 1) * WIDE + STREET, (rows - 1) * TALL + STREET, 8)
  const [x, y] = spotAt(CORNERS, trail[0] as Point)
  return {
    width,
    height,
    shapes: [
      { path: streets, fill: 'paper', stroke: 'ink', width: 1 },
      { path: blocks.join(''), fill: 'pale-green', stroke: 'ink', width: 1 },
      ...drawTrail(CORNERS, trail),
      ...places.map(drawPlace),
      { shapes: CAR, x, y, turn: heading * 90 },
    ],
  }
}

export const town = defineFigure('town', describe, draw)
