import { type BufferGeometry, CylinderGeometry, Vector3 } from 'three'
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js'
import { bothSides, box, part, type Triple, times } from './model.ts'
import type { Paint } from './sight.ts'

// The nose points to -z.

const CARBON = '#0b1020'
const GLASS = '#0c1a3a'
const STRIPE = '#f4f8ff'

export const WHEEL_RADIUS = 0.36

const hull = (points: Triple[], colour: string): BufferGeometry =>
  part(new ConvexGeometry(points.map((point) => new Vector3(...point))), colour)

const mirrored = (points: Triple[]): Triple[] =>
  bothSides((side) => points.map(([x, y, z]): Triple => [x * side, y, z]))

/** An arch over the wheel at `z`. */
function fender(side: number, z: number, top: number, body: string): BufferGeometry {
  const profile = [
    [0.5, -0.52],
    [top - 0.04, -0.24],
    [top, 0.16],
    [top - 0.08, 0.54],
    [0.56, 0.54],
  ] as const
  const points = profile.flatMap(([y, along]): Triple[] => [
    [side * 0.5, y, z + along],
    [side * 0.84, y, z + along],
    [side * 0.96, y - 0.09, z + along * 0.9],
  ])
  return hull(points, body)
}

export function bodyParts({ body, trim }: Paint): BufferGeometry[] {
  // biome-ignore format: one cross-section to a line, from nose to tail
  const tub = mirrored([
    [0.6, 0.18, -1.4], [0.52, 0.36, -1.45],
    [0.76, 0.18, -0.9], [0.72, 0.56, -0.8], [0.45, 0.62, -0.6],
    [0.78, 0.2, 0.9], [0.78, 0.66, 0.8], [0.55, 0.74, 0.7],
    [0.68, 0.42, 1.42], [0.76, 0.72, 1.42],
  ])
  // biome-ignore format: as above
  const cabin = mirrored([
    [0.58, 0.58, -0.65], [0.43, 1.03, -0.1], [0.43, 1.03, 0.42], [0.64, 0.66, 0.4], [0.5, 0.72, 1.05],
  ])
  return [
    hull(tub, body),
    hull(cabin, GLASS),
    box([0.9, 0.05, 0.58], body, [0, 1.04, 0.16]),
    box([1.4, 0.2, 0.04], CARBON, [0, 0.58, 1.42]),
    box([1.2, 0.2, 0.3], CARBON, [0, 0.29, 1.3]),
    box([0.36, 0.12, 0.03], STRIPE, [0, 0.4, 1.46]),
    box([1.84, 0.05, 0.3], trim, [0, 1, 1.38]),
    ...bothSides((side) => [
      fender(side, -0.82, 0.8, body),
      fender(side, 0.86, 0.85, body),
      // biome-ignore format: the pillar beside the rear window
      hull([
        [side * 0.38, 1.05, 0.44], [side * 0.46, 1.05, 0.4], [side * 0.47, 0.74, 1.1],
        [side * 0.66, 0.7, 1], [side * 0.66, 0.68, 0.55],
      ], body),
      box([0.12, 0.02, 0.58], STRIPE, [side * 0.11, 1.065, 0.16]),
      box([0.12, 0.02, 0.3], STRIPE, [side * 0.11, 1.025, 1.38]),
      box([0.06, 0.28, 0.14], CARBON, [side * 0.45, 0.85, 1.32]),
      box([0.04, 0.18, 0.38], CARBON, [side * 0.93, 1.02, 1.38]),
      box([0.2, 0.1, 0.1], trim, [side * 0.72, 0.8, -0.3]),
      part(new CylinderGeometry(0.07, 0.07, 0.2, 8).rotateX(Math.PI / 2), '#c9d6ee', [
        side * 0.4,
        0.28,
        1.42,
      ]),
    ]),
  ]
}

export const headlampParts = (): BufferGeometry[] =>
  bothSides((side) => [box([0.28, 0.08, 0.16], '#fffbe0', [side * 0.5, 0.46, -1.26])])

export const tailLampParts = (): BufferGeometry[] => [
  box([0.6, 0.03, 0.03], '#ffffff', [0, 0.6, 1.45]),
  ...bothSides((side) => [box([0.38, 0.11, 0.03], '#ffffff', [side * 0.48, 0.59, 1.45])]),
]

/** Spokes and tread marks are what show that a wheel turns. */
export function wheelParts(): BufferGeometry[] {
  const disc = (radius: number, width: number): BufferGeometry =>
    new CylinderGeometry(radius, radius, width, 14).rotateZ(Math.PI / 2)
  return [
    part(disc(WHEEL_RADIUS, 0.4), '#1d202d'),
    part(disc(0.22, 0.41), '#39435e'),
    ...times(5, (spoke) =>
      [
        box([0.43, 0.22, 0.06], '#dfe8fa', [0, 0.11, 0]),
        box([0.36, 0.02, 0.08], '#5a6280', [0, WHEEL_RADIUS - 0.004, 0]),
      ].map((piece) => piece.rotateX((spoke * 2 * Math.PI) / 5)),
    ),
  ]
}
