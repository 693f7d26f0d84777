import { type Drawing, defineFigure, type Hue, type Path, type Shape } from '../drawing.ts'
import { fitted, nth, regular, roomFor, senseOf, turned } from '../plane/geometry.ts'
import { around, filled, line, type Point, polygon, stroked, times } from '../shapes.ts'
import { BLOCK, baseOf, type Mesh, prismOn, pyramidOn, type Spot, seen } from './mesh.ts'

export type SolidKind = 'cube' | 'block' | 'prism' | 'pyramid' | 'cylinder' | 'cone' | 'sphere'

export interface Solid {
  kind: SolidKind
  /** Of a prism's or a pyramid's base, from 3 to 8. It is 4 by default. */
  sides?: number
  /** From 0 to 3: upright, upright on another face or of other proportions, lying down, and tipped over. */
  pose?: number
  /** This face is striped. A pyramid or a cone must be tipped over to show its base. */
  painted?: 'base' | 'side'
  hue?: Hue
  small?: boolean
}

/** What a hand would find. */
function describe({ kind, sides = 4, painted }: Solid): string {
  const base = `de ${sides} lados`
  const [feel, ofBase, ofSide] = {
    cube: ['de faces planas todas iguais, como um dado', 'tem 4 lados iguais e cantos retos'],
    block: ['de faces planas, como um tijolo', 'tem cantos retos, 2 lados longos e 2 curtos'],
    prism: [`com duas bases ${base}, ligadas por faces planas`, `é uma base`, 'liga as bases'],
    pyramid: [`com uma base ${base} e faces planas até uma ponta`, 'é a base', 'vai até a ponta'],
    cylinder: ['curvo em volta, com duas partes planas redondas', 'é uma das partes planas'],
    cone: ['curvo em volta, com uma ponta e uma parte plana redonda', 'é a parte plana'],
    sphere: ['todo curvo, sem ponta nem parte plana'],
  }[kind]
  const face = painted === 'side' ? (ofSide ?? ofBase) : ofBase
  return `Sólido ${feel}.${painted ? ` A face listrada ${face}.` : ''}`
}

/** Lines in the page's plane, before they are fitted to it. */
interface Sketch {
  faces: { points: Point[]; role: 'base' | 'side' | 'shade' }[]
  hidden: Point[][]
  /** In sight, and the edge of no face. */
  across?: Point[]
}

function meshOf({ kind, sides = 4, pose = 0 }: Solid): Mesh {
  if (kind === 'cube') return prismOn(regular(4), 1)
  if (kind === 'pyramid') return pyramidOn(baseOf(sides), pose === 1 ? 2.2 : 1.7)
  const { long, wide, thick } = BLOCK
  const [across, deep, height] = pose === 1 ? [wide, thick, long] : [long, wide, thick]
  const oblong = regular(4).map(([x, y]): Point => [x * across, y * deep])
  const mesh =
    kind === 'block' ? prismOn(oblong, height) : prismOn(baseOf(sides), pose === 1 ? 1.05 : 2.2)
  if (pose !== 2) return mesh
  return { ...mesh, vertices: mesh.vertices.map(([x, y, z]): Spot => [x, -z, y]) }
}

/** How near a vertex comes to an edge that it is not on. */
function clearance(points: Point[], edges: Point[]): number {
  const gaps = edges.flatMap(([from, to]) => {
    const [[x, y], [endX, endY]] = [nth(points, from), nth(points, to)]
    const [across, down] = [endX - x, endY - y]
    return points.map(([pointX, pointY], at) => {
      const part = ((pointX - x) * across + (pointY - y) * down) / (across ** 2 + down ** 2)
      const along = Math.min(1, Math.max(0, part))
      const gap = Math.hypot(x + along * across - pointX, y + along * down - pointY)
      return at === from || at === to ? 9 : gap
    })
  })
  return Math.min(...gaps)
}

function polyhedron(shows: Solid): Sketch {
  const { kind, sides, pose } = shows
  const { vertices, faces } = meshOf(shows)
  const edgesOf = (face: number[]): Point[] => face.map((from, at) => [from, nth(face, at + 1)])
  const edges = faces.flatMap(edgesOf).filter(([from, to]) => from < to)
  const above = kind === 'pyramid' && pose === 3 ? -32 : kind === 'block' ? 19 : 24
  // Of a few views it takes the one whose lines keep furthest apart, so that each can be counted.
  const isBox = kind === 'cube' || kind === 'block'
  // A triangular base turns a corner to the pupil, so that two side faces show.
  const least = isBox ? 28 : pose === 2 && kind === 'prism' ? 32 : sides === 3 ? 34 : 4
  const points = times(isBox ? 1 : 12, (at) => seen(vertices, least + at * 2, above))
    .map((view) => ({ view, gap: clearance(view, edges) }))
    .reduce((best, one) => (one.gap > best.gap + 1e-6 ? one : best)).view
  const placed = (some: readonly number[]): Point[] => some.map((at) => nth(points, at))
  const front = faces.filter((face) => senseOf(placed(face)) > 0)
  const shown = front.flatMap(edgesOf).map((edge) => String([...edge].sort((a, b) => a - b)))
  const sideways = (face: number[]): number => Math.max(...placed(face).map(([x]) => x))
  const darkest = front
    .filter((face) => face !== faces[0])
    .reduce((one, other) => (sideways(other) > sideways(one) ? other : one))
  return {
    faces: front.map((face) => ({
      points: placed(face),
      role: face === faces[0] ? 'base' : face === darkest ? 'shade' : 'side',
    })),
    hidden: edges.filter((edge) => !shown.includes(String(edge))).map(placed),
  }
}

/** Part of a level circle at a depth down the page, in turns clockwise from its far side. */
const rim = (down: number, from: number, to: number, squash = 0.36): Point[] =>
  times(33, (at) => around(1, from + ((to - from) * at) / 32)).map(([x, y]) => [
    x,
    y * squash + down,
  ])

function roundBody({ kind, pose }: Solid): Sketch {
  const height = pose === 1 ? (kind === 'cone' ? 3.4 : 1.2) : 2.4
  const face = (role: 'base' | 'side' | 'shade', ...points: Point[]) => ({ points, role })
  // In two tones, a sphere would pass for a bowl with a flat lid.
  if (kind === 'sphere')
    return {
      faces: [face('shade', ...rim(0, 0, 0.5, 1), ...rim(0, 0.5, 1, 1))],
      hidden: [rim(0, -0.25, 0.25, 0.3)],
      across: rim(0, 0.25, 0.75, 0.3),
    }
  const top = face('base', ...rim(0, 0, 0.5), ...rim(0, 0.5, 1))
  if (kind === 'cylinder')
    return {
      faces: [face('shade', ...rim(height, 0.25, 0.75), ...rim(0, 0.75, 0.25)), top],
      hidden: [rim(height, -0.25, 0.25)],
    }
  // The outline leaves the base where a line from the tip just touches it.
  const touch = Math.acos(0.36 / height) / (2 * Math.PI)
  if (pose === 3)
    return {
      faces: [face('shade', ...rim(0, 0.5 - touch, 0.5 + touch), [0, height]), top],
      hidden: [],
    }
  return {
    faces: [face('shade', ...rim(0, touch, 1 - touch), [0, -height])],
    hidden: [rim(0, -touch, touch)],
  }
}

const ROUND: SolidKind[] = ['cylinder', 'cone', 'sphere']

/** In the page's plane. A lying prism is already on its side. */
function turnOf({ kind, pose = 0 }: Solid): number {
  if (kind === 'cube' || kind === 'sphere') return pose * 14
  if (pose === 2) return kind === 'prism' || kind === 'block' ? 0 : kind === 'cylinder' ? 90 : 68
  if (pose === 3) return kind === 'pyramid' ? 155 : -28
  return 0
}

function draw(shows: Solid): Drawing {
  const { kind, painted, hue = 'blue', small } = shows
  const { faces, hidden, across } = (ROUND.includes(kind) ? roundBody : polyhedron)(shows)
  const tipped = (points: Point[]): Point[] => turned(points, turnOf(shows))
  const all = faces.flatMap(({ points }) => tipped(points))
  const { width, height, place } = fitted(all, small ? roomFor(small) : [250, 170], 2)
  const striped = faces.find(({ role }) => role === (painted === 'side' ? 'shade' : painted))
  const pathOf = (points: Point[]): string => polygon(...tipped(points).map(place))
  const bodies = faces.flatMap(({ points, role }): Shape[] => {
    const path = pathOf(points)
    const shade = role === 'shade' && !painted ? [filled(path, hue)] : []
    return [
      filled(path, painted ? 'pale-grey' : `pale-${hue}`),
      { shapes: shade, x: 0, y: 0, faded: true },
    ]
  })
  const edges = stroked(faces.map(({ points }) => pathOf(points)).join(''), 'ink', 2)
  const thin = (lines: Point[][]): Path =>
    stroked(
      lines.map((points) => line(...tipped(points).map(place))).join(''),
      'ink',
      small ? 1 : 1.4,
    )
  const shapes: Shape[] = [...bodies, { ...thin(hidden), dashed: true }]
  if (across) shapes.push(thin([across]))
  if (striped) shapes.push({ ...filled(pathOf(striped.points), hue), texture: 'stripes' })
  return { width, height, shapes: [...shapes, edges] }
}

export const solid = defineFigure('solid', describe, draw)
