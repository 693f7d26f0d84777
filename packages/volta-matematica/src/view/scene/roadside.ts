import { createRandom } from '@fliperama/game-loop'
import {
  type BufferGeometry,
  type Color,
  DoubleSide,
  Group,
  Mesh,
  type Object3D,
  type Texture,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { LANES_UNITS, ROAD_WIDTH_UNITS } from '../../rules/tuning.ts'
import { bothSides, box, casting, glow, matte, model, neon, panel, patch, times } from './model.ts'
import { type Scenery, sceneryAt, TILE_UNITS } from './sceneries.ts'
import type { Sight } from './sight.ts'
import { HORIZON_UNITS } from './sky.ts'

/** The roadside repeats at this length, so sliding it back by as much shows no seam. */
const STRETCH_UNITS = 45
const EDGE = ROAD_WIDTH_UNITS / 2
const BEHIND_UNITS = 15

/** Parts placed at `-z` every `spacing` units, from behind the camera to beyond the horizon. */
function every(spacing: number, make: (z: number) => BufferGeometry[]): BufferGeometry[] {
  const behind = Math.ceil(BEHIND_UNITS / spacing)
  const ahead = Math.ceil((HORIZON_UNITS + STRETCH_UNITS) / spacing)
  return times(behind + ahead, (index) => make((behind - index) * spacing))
}

// Side by side, never stacked: a weak machine pays for every pixel drawn twice.
const strip = (from: number, to: number, colour: string, z: number): BufferGeometry[] =>
  bothSides((side) => [patch(to - from, 15, colour, [(side * (from + to)) / 2, 0, z])])

const roadParts = (): BufferGeometry[] =>
  every(15, (z) => [
    patch(ROAD_WIDTH_UNITS - 0.5, 15, '#46557a', [0, 0, z]),
    ...strip(EDGE - 0.25, EDGE, '#eef4ff', z),
    ...strip(EDGE, EDGE + 0.6, '#333f5e', z),
  ])

function dashes(colour: string, ...places: number[]): Mesh {
  const lines = model(
    every(5, (z) => places.map((x) => patch(0.22, 2.4, colour, [x, 0.02, z]))),
    matte(),
  )
  lines.receiveShadow = true
  return lines
}

/** A tile is two stretches, running from z = 0 into the distance. */
function tileOf({ prop }: Scenery): BufferGeometry {
  const random = createRandom(7)
  const stretch = bothSides((side) =>
    times(15, (index) => {
      const x = side * (index % 2 === 0 ? random.between(11, 15) : random.between(17, 34))
      const z = -index * 3 - random.between(0, 2)
      const size = random.between(0.9, 1.5)
      return prop(index, random).map((piece) =>
        piece.rotateY(index).scale(size, size, size).translate(x, 0, z),
      )
    }),
  )
  return mergeGeometries([
    ...stretch,
    ...stretch.map((piece) => piece.clone().translate(0, 0, -STRETCH_UNITS)),
  ])
}

/** Three tiles take turns to cover the road from behind the camera to the horizon. */
function createProps(): { tiles: Mesh[]; moveTo(distance: number, sceneryUnits: number): void } {
  const skin = matte()
  // Cones with no base would leave holes in their shadows.
  skin.shadowSide = DoubleSide
  const built = new Map<Scenery, BufferGeometry>()
  const tiles = times(3, () => [casting(new Mesh(undefined, skin))])
  function moveTo(distance: number, sceneryUnits: number): void {
    const first = Math.floor((distance - BEHIND_UNITS) / TILE_UNITS)
    tiles.forEach((tile, index) => {
      const start = (first + index) * TILE_UNITS
      const scenery = sceneryAt(start, sceneryUnits)
      tile.geometry = built.get(scenery) ?? tileOf(scenery)
      built.set(scenery, tile.geometry)
      tile.position.z = distance - start
      tile.visible = start - distance < HORIZON_UNITS
    })
  }
  return { tiles, moveTo }
}

/** Placed to miss the stations' canopies and the finish gantry. */
const lamps = (make: (side: number, z: number) => BufferGeometry[]): BufferGeometry[] =>
  every(15, (z) => bothSides((side) => make(side, z - 3)))

export function createRoadside(halo: Texture): {
  object: Object3D
  groundColour: Color
  show(sight: Sight, sceneryUnits: number): void
} {
  const centreLine = dashes('#ffd53d', 0)
  const laneLines = dashes('#eef4ff', LANES_UNITS[0] / 2, LANES_UNITS[2] / 2)
  const road = model(roadParts(), matte())
  const ground = model(
    every(15, (z) => strip(EDGE + 0.6, 200, '#ffffff', z)),
    matte(),
  )
  road.receiveShadow = ground.receiveShadow = true
  const posts = lamps((side, z) => [
    box([0.16, 5.4, 0.16], '#7d8db5', [side * (EDGE + 1.1), 2.7, z]),
    box([1.6, 0.14, 0.3], '#7d8db5', [side * (EDGE + 0.4), 5.4, z]),
  ])
  const bulbs = lamps((side, z) => [box([0.7, 0.14, 0.34], '#fff3c9', [side * EDGE, 5.27, z])])
  const light = lamps((side, z) => [
    panel(3, 2.2, '#ffcf7a', [side * EDGE, 5.25, z + 0.3]),
    patch(8, 9, '#8c7040', [side * (EDGE - 0.4), 0.05, z]),
  ])
  const props = createProps()
  const sliding = new Group().add(
    casting(model(posts, matte())),
    road,
    centreLine,
    laneLines,
    ground,
    model(bulbs, neon()),
    model(light, glow(halo)),
  )
  return {
    object: new Group().add(...props.tiles, sliding),
    groundColour: ground.material.color,
    show({ distance, lanesMarked }, sceneryUnits) {
      laneLines.visible = lanesMarked
      centreLine.visible = !lanesMarked
      sliding.position.z = distance % STRETCH_UNITS
      props.moveTo(distance, sceneryUnits)
    },
  }
}
