import { listed } from '../../writing.ts'
import { defineFigure } from '../drawing.ts'
import type { Point } from '../shapes.ts'
import { diagram, type Link, type Node } from './diagram.ts'

/** A head, two people under the head, and two under each of them. */
export interface Team {
  names: string[]
  /** One for each of the three rows. */
  posts: readonly string[]
}

export const bossOf = (place: number): number => Math.floor((place - 1) / 2)

const ROW = 62
// biome-ignore format: one row a line
const SEATS: Point[] = [
  [0, 0],
  [-86, ROW], [86, ROW],
  [-129, 2 * ROW], [-43, 2 * ROW], [43, 2 * ROW], [129, 2 * ROW],
]

export const team = defineFigure(
  'team',
  ({ names }: Team) =>
    `Organograma. No alto está ${names[0]}. ${names
      .slice(0, 3)
      .map(
        (name, at) =>
          `De ${name} descem linhas para ${listed(names.slice(2 * at + 1, 2 * at + 3))}.`,
      )
      .join(' ')}`,
  ({ names, posts }) => {
    const nodes = SEATS.map(
      (at, place): Node => ({ text: `${names[place]}\n${posts[at[1] / ROW]}`, at }),
    )
    return diagram(
      nodes.slice(1).map((to, at): Link => {
        const [from, y] = [nodes[bossOf(at + 1)] as Node, to.at[1] - ROW / 2]
        return {
          from,
          to,
          via: [
            [from.at[0], y],
            [to.at[0], y],
          ],
        }
      }),
    )
  },
)

/** Five towns. It is a scheme, so a road's line is not to scale. */
export interface Roads {
  towns: string[]
  roads: [from: number, to: number, km: number][]
}

// biome-ignore format: one list a line
const SITES: Point[] = [[0, 70], [105, 0], [105, 140], [255, 0], [255, 140]]

export const roadMap = defineFigure(
  'roads',
  ({ towns, roads }: Roads) =>
    `Esquema de estradas: ${roads.map(([from, to, km]) => `entre ${towns[from]} e ${towns[to]}, ${km} km`).join('; ')}.`,
  ({ towns, roads }) => {
    const nodes = SITES.map((at, place): Node => ({ text: towns[place] ?? '', at, shape: 'round' }))
    return diagram(
      roads.map(([from, to, km]) => ({
        from: nodes[from] as Node,
        to: nodes[to] as Node,
        text: `${km} km`,
      })),
    )
  },
)
