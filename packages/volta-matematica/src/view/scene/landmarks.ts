import {
  type BufferGeometry,
  Group,
  MeshBasicMaterial,
  type Object3D,
  type Texture,
  TorusGeometry,
} from 'three'
import { ROAD_WIDTH_UNITS } from '../../rules/tuning.ts'
import { text } from '../../text.ts'
import { bothSides, box, glow, matte, model, neon, panel, part, patch, times } from './model.ts'
import { signTexture } from './pictures.ts'
import type { Sight } from './sight.ts'
import { HORIZON_UNITS } from './sky.ts'

const EDGE = ROAD_WIDTH_UNITS / 2
/** Above the camera, which drives under it. */
const ROOF = 6.3
const RED = '#f0384f'
const WHITE = '#eef4ff'

const pumps = (make: (x: number, z: number) => BufferGeometry[]): BufferGeometry[] =>
  bothSides((side) => [-1.6, -5].flatMap((z) => make(side * (EDGE + 1.2), z)))

/** The canopy spans the road, since the car may stop in any lane. The car stops at z = 0. */
function createStation(halo: Texture, sign: Texture): Object3D {
  const structure = [
    box([18.4, 0.3, 8], WHITE, [0, ROOF + 0.15, -2.5]),
    ...bothSides((side) => [
      box([3.6, 0.2, 10], '#9aa8c9', [side * (EDGE + 1.9), 0.1, -2.5]),
      ...[0.6, -5.8].flatMap((z) => [
        box([0.55, ROOF, 0.55], WHITE, [side * 8.3, ROOF / 2, z]),
        box([0.62, 1.4, 0.62], RED, [side * 8.3, 0.9, z]),
      ]),
    ]),
    ...pumps((x, z) => [
      box([1.2, 2.2, 0.7], RED, [x, 1.3, z]),
      box([1.3, 1, 0.78], WHITE, [x, 2.05, z]),
      box([0.14, 0.45, 0.2], '#ffd53d', [x - Math.sign(x) * 0.72, 1.55, z + 0.1]),
      part(new TorusGeometry(0.2, 0.045, 4, 10).scale(1, 2.6, 1), '#10131f', [
        x - Math.sign(x) * 0.76,
        0.95,
        z + 0.1,
      ]),
    ]),
  ]
  const lights = [
    box([18.8, 0.9, 8.4], RED, [0, ROOF + 0.75, -2.5]),
    box([18.9, 0.16, 8.5], '#ffd53d', [0, ROOF + 0.42, -2.5]),
    ...times(5, (index) => [
      box([1.4, 0.08, 6], '#ffffff', [(index - 2) * 3.4, ROOF - 0.04, -2.5]),
    ]),
    ...pumps((x, z) => [
      panel(0.9, 0.42, '#35e3ff', [x, 2.2, z + 0.4]),
      panel(0.9, 0.14, '#10131f', [x, 1.78, z + 0.4]),
      panel(0.5, 0.5, '#ffd53d', [x, 1, z + 0.36]),
    ]),
    ...times(11, (index) => [patch(0.6, 0.5, '#ffd53d', [index - 5, 0.03, -1.8])]),
  ]
  return new Group().add(
    model(structure, matte()),
    model(lights, neon()),
    model(
      [panel(7.2, 1.8, '#ffffff', [0, ROOF + 1.15, 1.8])],
      new MeshBasicMaterial({ map: sign }),
    ),
    model([patch(24, 15, '#6f7890', [0, 0.06, -2.5])], glow(halo)),
  )
}

function createFinish(sign: Texture): Object3D {
  const squares = (
    columns: number,
    rows: number,
    make: (colour: string, across: number, row: number) => BufferGeometry,
  ) =>
    times(columns, (column) =>
      times(rows, (row) => [
        make((column + row) % 2 === 0 ? '#ffffff' : '#10131f', column - (columns - 1) / 2, row),
      ]),
    )
  const side = ROAD_WIDTH_UNITS / 16
  const flags = [
    ...squares(16, 3, (colour, across, row) =>
      patch(side, side, colour, [across * side, 0.03, -row * side]),
    ),
    ...squares(20, 3, (colour, across, row) =>
      panel(side, side, colour, [across * side, ROOF + row * side, -1]),
    ),
    ...bothSides((way) => [box([0.12, ROOF, 0.12], '#35e3ff', [way * 6.6, ROOF / 2, -1])]),
  ]
  const towers = bothSides((way) => [
    box([0.6, ROOF + 1.8, 0.6], WHITE, [way * 7, ROOF / 2 + 0.9, -1.2]),
  ])
  return new Group().add(
    model(towers, matte()),
    model(flags, neon()),
    model([panel(8, 2, '#ffffff', [0, ROOF + side, -0.8])], new MeshBasicMaterial({ map: sign })),
  )
}

const STATIONS_IN_SIGHT = 3
const PASSED_UNITS = 20

/** The stations and the finish line, each at minus its distance. */
export function createLandmarks(
  halo: Texture,
  font: string,
): { object: Object3D; show(sight: Sight): void } {
  const station = createStation(halo, signTexture(text.stationSign, font, '#ffd53d', '#111c44'))
  const copies = times(STATIONS_IN_SIGHT, () => [station.clone()])
  const arch = createFinish(signTexture(text.finishSign, font, '#070d24', '#ffd53d'))

  function show({ distance, stations, finish }: Sight): void {
    function place(landmark: Object3D, at = Number.POSITIVE_INFINITY): void {
      landmark.visible = at - distance < HORIZON_UNITS
      if (landmark.visible) landmark.position.z = -at
    }
    const ahead = stations.filter((at) => at > distance - PASSED_UNITS)
    for (const [index, copy] of copies.entries()) place(copy, ahead[index])
    place(arch, finish)
  }

  return { object: new Group().add(...copies, arch), show }
}
