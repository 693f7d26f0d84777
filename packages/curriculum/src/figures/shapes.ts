import type { Ink, Path } from './drawing.ts'

export type Point = readonly [x: number, y: number]

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = []
  for (let index = 0; index + 1 <= count; index += 1) items.push(make(index))
  return items
}

export const total = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0)

const xy = (x: number, y: number): string =>
  `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`

export const line = (...points: Point[]): string => `M${points.map((at) => xy(...at)).join('L')}`

export const polygon = (...points: Point[]): string => `${line(...points)}Z`

/** Continues a path clockwise, along at most half of a circle. */
export const arcTo = (radius: number, to: Point): string =>
  `A${xy(radius, radius)} 0 0 1 ${xy(...to)}`

export const circle = (x: number, y: number, radius: number): string =>
  `M${xy(x - radius, y)}${arcTo(radius, [x + radius, y])}${arcTo(radius, [x - radius, y])}Z`

export function box(x: number, y: number, width: number, height: number, round = 0): string {
  const [right, bottom] = [x + width, y + height]
  if (round === 0) return polygon([x, y], [right, y], [right, bottom], [x, bottom])
  return [
    `M${xy(right - round, y)}${arcTo(round, [right, y + round])}`,
    `L${xy(right, bottom - round)}${arcTo(round, [right - round, bottom])}`,
    `L${xy(x + round, bottom)}${arcTo(round, [x, bottom - round])}`,
    `L${xy(x, y + round)}${arcTo(round, [x + round, y])}Z`,
  ].join('')
}

/** Around the origin, in turns clockwise from the top. */
export const around = (radius: number, turns: number): Point => [
  radius * Math.sin(turns * 2 * Math.PI),
  -radius * Math.cos(turns * 2 * Math.PI),
]

export const filled = (path: string, fill: Ink): Path => ({ path, fill })

export const stroked = (path: string, stroke: Ink = 'ink', width = 1.5): Path => ({
  path,
  stroke,
  width,
})

export const outlined = (path: string, fill: Ink, width = 1.5): Path => ({
  path,
  fill,
  stroke: 'ink',
  width,
})

/** Of two kinds of one thing, the second is also striped. */
export const painted = (path: string, isSecond: boolean, width?: number): Path =>
  isSecond
    ? { ...outlined(path, 'orange', width), texture: 'stripes' }
    : outlined(path, 'blue', width)

/** Over whatever is at the origin. Its white edge keeps it clear on any colour. */
export function cross(reach: number): Path[] {
  const path = line([-reach, -reach], [reach, reach]) + line([reach, -reach], [-reach, reach])
  return [stroked(path, 'paper', 5.5), stroked(path, 'ink', 3)]
}
