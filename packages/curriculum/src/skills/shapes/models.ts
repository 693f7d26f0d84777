import {
  allSame,
  anglesOf,
  isSame,
  lengthsOf,
  parallelsOf,
  pointsIn,
  regular,
} from '../../figures/plane/geometry.ts'
import type { Outline } from '../../figures/plane/outline.ts'
import type { Point } from '../../figures/shapes.ts'

// The plane shapes that questions show. Items hold a place in these lists.

/** What was measured on a shape. One that is no polygon has none of anything. */
export interface Traits {
  points: readonly Point[]
  sides: number
  equalSides: boolean
  rightAngles: number
  /** Pairs of parallel sides. */
  parallels: number
  flaw?: Outline['flaw']
}

export interface Model extends Traits {
  name: string
}

export function traitsOf(points: readonly Point[]): Traits {
  const angles = anglesOf(points)
  return {
    points,
    sides: points.length,
    equalSides: allSame(lengthsOf(points)),
    rightAngles: angles.filter((angle) => isSame(angle, 90)).length,
    parallels: parallelsOf(points).length,
  }
}

const NONE = { sides: 0, equalSides: false, rightAngles: 0, parallels: 0 }

export function model(name: string, corners: string | Point[], flaw?: Traits['flaw']): Model {
  const points = typeof corners === 'string' ? pointsIn(corners) : corners
  return { name, ...(flaw ? { ...NONE, points, flaw } : traitsOf(points)) }
}

export const CIRCLE = model('círculo', '1,1', 'round')
export const SQUARE = model('quadrado', regular(4))

export const TRIANGLES = [
  model('triângulo', regular(3)),
  model('triângulo de canto reto', '0,0 5,3 0,3'),
  model('triângulo fino', '1,0 2,5 0,5'),
  model('triângulo achatado', '0,0 7,3 3,3'),
]

export const RECTANGLES = [
  model('retângulo', '0,0 5,0 5,3 0,3'),
  model('retângulo em pé', '0,0 1,0 1,2 0,2'),
  model('retângulo fino', '0,0 4,0 4,1 0,1'),
]

export const RHOMBUS = model('losango', '0,3 5,0 10,3 5,6')

export const PARALLELOGRAMS = [
  model('paralelogramo', '2,0 8,0 6,3 0,3'),
  model('paralelogramo fino', '0,0 6,0 8,2 2,2'),
]

export const TRAPEZIA = [
  model('trapézio', '2,0 5,0 7,3 0,3'),
  model('trapézio de canto reto', '0,0 3,0 6,3 0,3'),
  model('trapézio torto', '0,0 9,0 5,4 2,4'),
]

/** With no parallel sides. */
export const OTHER_QUADRILATERALS = [
  model('pipa', '0,3 2,0 9,3 2,6'),
  model('quadrilátero torto', '0,0 7,2 6,5 2,6'),
]

export const MANY_SIDED = [
  model('pentágono', regular(5)),
  model('hexágono', regular(6)),
  model('casinha', '0,2 3,0 6,2 6,5 0,5'),
  model('letra L', '0,0 2,0 2,3 6,3 6,5 0,5'),
  model('bandeirinha', '0,0 4,0 4,6 2,4 0,6'),
]

/** They look like a shape that they are not. */
export const NEAR_MISSES = [
  model('círculo esticado', '9,5', 'round'),
  model('fatia', '4,3 2,7 0,3', 'bent'),
  model('porta', '3,0 3,3 0,3 0,0', 'bent'),
  model('triângulo aberto', '5,4 2,0 0,4', 'open'),
  model('retângulo aberto', '5,0 5,3 0,3 0,0', 'open'),
]

/** None leaves a side of a square level. */
export const TURNS = [20, 45, 70, 115, 160, 205, 250, 330] as const
