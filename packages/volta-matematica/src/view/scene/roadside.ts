import { createRandom } from '@fliperama/game-loop'
import {
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  IcosahedronGeometry,
  type Object3D,
  type Texture,
} from 'three'
import { ROAD_WIDTH_UNITS } from '../../rules/tuning.ts'
import {
  bothSides,
  box,
  casting,
  glow,
  matte,
  model,
  neon,
  panel,
  part,
  patch,
  times,
} from './model.ts'
import { HORIZON_UNITS } from './sky.ts'

/** The roadside repeats at this length, so sliding it back by as much shows no seam. */
const STRETCH_UNITS = 45
const EDGE = ROAD_WIDTH_UNITS / 2
const LEAVES = ['#1c7a4a', '#15603f', '#2a8f4f', '#12684f'] as const

/** Parts placed at `-z` every `spacing` units, from behind the camera to beyond the horizon. */
function every(spacing: number, make: (z: number) => BufferGeometry[]): BufferGeometry[] {
  const behind = Math.ceil(15 / spacing)
  const ahead = Math.ceil((HORIZON_UNITS + STRETCH_UNITS) / spacing)
  return times(behind + ahead, (index) => make((behind - index) * spacing))
}

function groundParts(): BufferGeometry[] {
  // Side by side, never stacked: a weak machine pays for every pixel drawn twice.
  const strip = (
    from: number,
    to: number,
    colour: string,
    z: number,
    length: number,
  ): BufferGeometry[] =>
    bothSides((side) => [patch(to - from, length, colour, [(side * (from + to)) / 2, 0, z])])
  return [
    ...every(15, (z) => [
      patch(ROAD_WIDTH_UNITS - 0.5, 15, '#46557a', [0, 0, z]),
      ...strip(EDGE - 0.25, EDGE, '#eef4ff', z, 15),
      ...strip(EDGE, EDGE + 0.6, '#333f5e', z, 15),
      ...strip(EDGE + 0.6, 200, '#124a30', z, 15),
    ]),
    ...every(5, (z) => [patch(0.22, 2.4, '#ffd53d', [0, 0.02, z])]),
  ]
}

function treeParts(): BufferGeometry[] {
  const random = createRandom(7)
  const stretch = bothSides((side) =>
    times(15, (index) => {
      const x = side * (index % 2 === 0 ? random.between(11, 15) : random.between(17, 34))
      const z = -index * 3 - random.between(0, 2)
      const size = random.between(0.9, 1.5)
      const leaves = random.pick(LEAVES)
      const crown =
        index % 3 === 0
          ? [part(new IcosahedronGeometry(1.5), leaves, [0, 2.5, 0])]
          : times(3, (tier) => [
              part(new ConeGeometry(1.5 - tier * 0.38, 1.8, 6, 1, true), leaves, [
                0,
                1.8 + tier,
                0,
              ]),
            ])
      const trunk = part(new CylinderGeometry(0.18, 0.24, 1.4, 4, 1, true), '#5a3b28', [0, 0.7, 0])
      return [trunk, ...crown].map((piece) =>
        piece.rotateY(index).scale(size, size, size).translate(x, 0, z),
      )
    }),
  )
  return every(STRETCH_UNITS, (z) => stretch.map((piece) => piece.clone().translate(0, 0, z)))
}

/** Placed to miss the stations' canopies and the finish gantry. */
const lamps = (make: (side: number, z: number) => BufferGeometry[]): BufferGeometry[] =>
  every(15, (z) => bothSides((side) => make(side, z - 3)))

export function createRoadside(halo: Texture): {
  object: Object3D
  moveTo(distance: number): void
} {
  const ground = model(groundParts(), matte())
  ground.receiveShadow = true
  const posts = lamps((side, z) => [
    box([0.16, 5.4, 0.16], '#7d8db5', [side * (EDGE + 1.1), 2.7, z]),
    box([1.6, 0.14, 0.3], '#7d8db5', [side * (EDGE + 0.4), 5.4, z]),
  ])
  const bulbs = lamps((side, z) => [box([0.7, 0.14, 0.34], '#fff3c9', [side * EDGE, 5.27, z])])
  const light = lamps((side, z) => [
    panel(3, 2.2, '#ffcf7a', [side * EDGE, 5.25, z + 0.3]),
    patch(8, 9, '#8c7040', [side * (EDGE - 0.4), 0.05, z]),
  ])
  const standing = casting(model([...treeParts(), ...posts], matte()))
  // The trees' cones have no base, which would leave holes in their shadows.
  standing.material.shadowSide = DoubleSide
  const object = new Group().add(standing, ground, model(bulbs, neon()), model(light, glow(halo)))
  return { object, moveTo: (distance) => object.position.setZ(distance % STRETCH_UNITS) }
}
