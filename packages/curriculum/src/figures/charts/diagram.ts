import type { Drawing, Ink, Shape } from '../drawing.ts'
import { label } from '../label.ts'
import { centred, stacked } from '../layout.ts'
import { box, filled, line, outlined, type Point, polygon, stroked } from '../shapes.ts'

export interface Node {
  /** A line break is kept. A "?" stands out. */
  text: string
  at: Point
  /** As in a flowchart: its start and end are round, and a decision is a rhombus. */
  shape?: 'round' | 'rhombus'
}

export interface Link {
  from: Node
  to: Node
  /** Its corners. */
  via?: Point[]
  text?: string
  /** Its last stretch must be level or upright. */
  arrow?: boolean
}

const INKS: Record<string, Ink> = { round: 'pale-green', rhombus: 'pale-orange' }

const wordsOf = ({ text }: Node): Drawing => stacked(text.split('\n').map((one) => label(one, 14)))

/** From its middle to its right and lower edges. */
function reachOf(node: Node): Point {
  const { width, height } = wordsOf(node)
  return node.shape === 'rhombus'
    ? [Math.max(60, width * 0.62 + 18), 25]
    : [Math.max(22, width / 2 + (node.shape ? 9 : 6)), height / 2 + 5]
}

function drawNode(node: Node): Shape {
  const [across, down] = reachOf(node)
  const outline =
    node.shape === 'rhombus'
      ? polygon([-across, 0], [0, -down], [across, 0], [0, down])
      : box(-across, -down, 2 * across, 2 * down, node.shape ? down : 3)
  const fill = node.text === '?' ? 'yellow' : (INKS[node.shape ?? ''] ?? 'pale-blue')
  return {
    x: node.at[0],
    y: node.at[1],
    shapes: [outlined(outline, fill), centred(wordsOf(node), 0, 0)],
  }
}

/** The point of a node's edge that faces another point, and the way from the node to that point. */
function edgeOf(node: Node, [x, y]: Point): [edge: Point, way: Point] {
  const [[left, top], [across, down]] = [node.at, reachOf(node)]
  const way: Point = [Math.sign(x - left), Math.sign(y - top)]
  return [[left + way[0] * across, top + way[1] * down], way]
}

function drawLink({ from, to, via = [], text, arrow }: Link): Shape[] {
  const path = stroked(line(from.at, ...via, to.at), 'ink', 1.8)
  const words = label(text ?? '', 13)
  if (!arrow) {
    const [x, y] = [(from.at[0] + to.at[0]) / 2, (from.at[1] + to.at[1]) / 2]
    const card = filled(box(x - words.width / 2 - 2, y - 8, words.width + 4, 16, 5), 'paper')
    return text ? [path, card, centred(words, x, y)] : [path]
  }
  const [[x, y], [right, down]] = edgeOf(to, via[via.length - 1] ?? from.at)
  const barb = (side: number): Point => [x + 8 * right + side * down, y + 8 * down + side * right]
  const [[startX, startY], [way]] = edgeOf(from, via[0] ?? to.at)
  return [
    path,
    filled(polygon([x, y], barb(4.5), barb(-4.5)), 'ink'),
    way ? centred(words, startX + way * 13, startY - 10) : centred(words, startX + 21, startY + 6),
  ]
}

/** Nodes and their links, in a box that just holds the nodes. */
export function diagram(links: Link[]): Drawing {
  const nodes = [...new Set(links.flatMap(({ from, to }) => [from, to]))]
  const extent = (axis: 0 | 1): Point => [
    Math.min(...nodes.map((node) => node.at[axis] - reachOf(node)[axis])),
    Math.max(...nodes.map((node) => node.at[axis] + reachOf(node)[axis])),
  ]
  const [[left, right], [top, bottom]] = [extent(0), extent(1)]
  const shapes = [...links.flatMap(drawLink), ...nodes.map(drawNode)]
  return { width: right - left, height: bottom - top, shapes: [{ shapes, x: -left, y: -top }] }
}
