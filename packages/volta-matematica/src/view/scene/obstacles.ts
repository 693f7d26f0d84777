import { TICKS_PER_SECOND } from '@fliperama/game-loop'
import { type BufferGeometry, CylinderGeometry, Group, InstancedMesh, Object3D } from 'three'
import type { Obstacle } from '../../rules/road.ts'
import { OBSTACLE_COUNT } from '../../rules/tuning.ts'
import { box, casting, matte, model, part } from './model.ts'

const FLIGHT_SECONDS = 0.9

/** A round shape made of bands, from the ground up. */
function bands(
  radiusAt: (y: number) => number,
  layers: [top: number, colour: string][],
): BufferGeometry[] {
  return layers.map(([top, colour], index) => {
    const bottom = layers[index - 1]?.[0] ?? 0
    const band = new CylinderGeometry(radiusAt(top), radiusAt(bottom), top - bottom, 10)
    return part(band, colour, [0, (top + bottom) / 2, 0])
  })
}

const PARTS: Record<Obstacle['kind'], () => BufferGeometry[]> = {
  cone: () => [
    box([0.95, 0.1, 0.95], '#e85d04', [0, 0.05, 0]),
    ...bands(
      (y) => 0.42 - y * 0.29,
      [
        [0.5, '#ff7a1a'],
        [0.78, '#ffffff'],
        [1.25, '#ff7a1a'],
      ],
    ),
  ],
  barrel: () =>
    bands(
      (y) => 0.46 + Math.sin((y / 1.25) * Math.PI) * 0.07,
      [
        [0.28, '#e5303f'],
        [0.44, '#ffe9a8'],
        [0.81, '#e5303f'],
        [0.97, '#ffe9a8'],
        [1.25, '#e5303f'],
      ],
    ),
}

/** One that was hit tumbles off to the nearer side of the road. */
function place(spot: Object3D, { x, distance, hitAt }: Obstacle, tick: number): void {
  const flight =
    hitAt === null ? 0 : Math.min(1, Math.max(0, tick - hitAt) / TICKS_PER_SECOND / FLIGHT_SECONDS)
  const way = x < 0 ? -1 : 1
  spot.position.set(x + way * flight * 7, flight * (1 - flight) * 10, -distance - flight * 11)
  spot.rotation.set(-flight * 7.85, 0, -way * flight * 3)
  spot.updateMatrix()
}

export function createObstacles(): {
  object: Object3D
  show(obstacles: readonly Obstacle[], tick: number): void
} {
  const spot = new Object3D()
  const kinds = Object.entries(PARTS).map(([kind, parts]) => {
    const { geometry, material } = model(parts(), matte())
    const mesh = casting(new InstancedMesh(geometry, material, OBSTACLE_COUNT))
    // Its bounds are computed once, and the obstacles move on.
    mesh.frustumCulled = false
    return { kind, mesh }
  })

  function show(obstacles: readonly Obstacle[], tick: number): void {
    for (const { kind, mesh } of kinds) {
      mesh.count = 0
      for (const obstacle of obstacles) {
        if (obstacle.kind !== kind) continue
        place(spot, obstacle, tick)
        mesh.setMatrixAt(mesh.count++, spot.matrix)
      }
      mesh.instanceMatrix.needsUpdate = true
    }
  }

  return { object: new Group().add(...kinds.map(({ mesh }) => mesh)), show }
}
