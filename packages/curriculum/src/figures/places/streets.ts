import { listed } from '../../writing.ts'
import { towards } from '../angles/marks.ts'
import { type Drawing, defineFigure, type Shape } from '../drawing.ts'
import { aroundMiddle } from '../layout.ts'
import { type Point, polygon } from '../shapes.ts'
import { badge } from './spots.ts'

export interface Street {
  name: string
  /** Its name is written here, from the middle of the map. */
  through: Point
  /** In degrees, anticlockwise from the right. */
  direction: number
}

export interface Streets {
  streets: readonly Street[]
  /** Letters at the crossings of two streets. */
  marks?: readonly { name: string; at: readonly [Street, Street] }[]
  /** The streets that are painted. */
  lit?: readonly string[]
}

const [WIDTH, HEIGHT, HALF_STREET] = [320, 190, 10]

/** How far a point is to the left of a street's middle line. */
function offsetFrom({ through, direction }: Street, [x, y]: Point): number {
  const [across, down] = towards([0, 0], direction + 90, 1)
  return (x - through[0]) * across + (y - through[1]) * down
}

const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
]

function crossingOf([one, other]: readonly [Street, Street]): Point {
  const ahead = towards(one.through, one.direction, 1)
  const [here, there] = [offsetFrom(other, one.through), offsetFrom(other, ahead)]
  return between(one.through, ahead, here / (here - there))
}

/** What a street leaves of a block on one of its sides. */
const cut = (block: Point[], street: Street, side: number): Point[] =>
  block.flatMap((from, index) => {
    const to = block[(index + 1) % block.length] as Point
    const room = (point: Point): number => side * offsetFrom(street, point) - HALF_STREET
    const [here, there] = [room(from), room(to)]
    const edge = here * there < 0 ? [between(from, to, here / (here - there))] : []
    return here >= 0 ? [from, ...edge] : edge
  })

/** A corner that the map's edge cuts this small would be only a speck. */
const isBlock = (corners: Point[]): boolean =>
  ([0, 1] as const).every((axis) => {
    const all = corners.map((corner) => corner[axis])
    return Math.max(...all) - Math.min(...all) > 6
  })

/** From −89 to 90, so that no name is upside down. */
const upright = (direction: number): number => 90 - ((((90 - direction) % 180) + 180) % 180)

const describe = ({ streets, marks = [] }: Streets): string =>
  [
    'Mapa de ruas retas.',
    ...streets.map(({ name, direction }) => {
      const hour = (90 - upright(direction)) / 30
      return `A ${name} vai na direção do ponteiro das horas às ${Math.floor(hour) || 12}${hour % 1 ? ' e meia' : ''}.`
    }),
    ...marks.map(({ name, at }) => `Letra ${name}: ${listed(at.map((one) => one.name))}.`),
  ].join(' ')

function draw({ streets, marks = [], lit = [] }: Streets): Drawing {
  const [x, y] = [WIDTH / 2, HEIGHT / 2]
  // biome-ignore format: its four corners
  const map: Point[] = [[-x, -y], [x, -y], [x, y], [-x, y]]
  let blocks = [map]
  for (const street of streets)
    blocks = blocks
      .flatMap((block) => [cut(block, street, 1), cut(block, street, -1)])
      .filter(isBlock)
  const band = (street: Street): string => {
    const edge = (side: number): Street => ({
      ...street,
      through: towards(street.through, street.direction + 90, side * 2 * HALF_STREET),
    })
    return polygon(...cut(cut(map, edge(-1), 1), edge(1), -1))
  }
  const names = streets.map(
    ({ name, through: [x, y], direction }): Shape => ({
      shapes: [{ text: name, x: 0, y: 0, size: 14.5 }],
      x,
      y,
      turn: -upright(direction),
    }),
  )
  return aroundMiddle(WIDTH, HEIGHT, [
    ...streets
      .filter(({ name }) => lit.includes(name))
      .map((street): Shape => ({ path: band(street), fill: 'yellow' })),
    ...blocks.map(
      (block): Shape => ({ path: polygon(...block), fill: 'pale-green', stroke: 'ink', width: 1 }),
    ),
    ...names,
    ...marks.flatMap(({ name, at }) => badge(name, crossingOf(at))),
  ])
}

export const streetMap = defineFigure('streets', describe, draw)
