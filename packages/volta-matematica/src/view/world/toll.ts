import { prefersStillness } from '@fliperama/cabinet'
import { BARRIER_UNITS } from '../../rules/training/tuning.ts'
import { LANES_UNITS, ROAD_WIDTH_UNITS } from '../../rules/tuning.ts'
import { trainingText } from '../training/text.ts'
import { smoothStep } from './camera.ts'
import { type Instance, type Layers, type Model, memoize } from './model.ts'
import { sign } from './pictures.ts'
import type { SceneState } from './scene-state.ts'
import { bothSides, box, panel, round, tilted, times } from './shapes.ts'
import { matte, neon, sidesOf } from './solid.ts'

const LANE = LANES_UNITS[2]
const BOOTH = ROAD_WIDTH_UNITS / 2 + 1.2
/** Above the camera, which drives under it. */
const ROOF = 6.3
const ARM = { height: 1.2, stripes: 5, stripe: 0.6, openRadians: 1.45 }
const FAR_UNITS = 48
const PASSED_UNITS = 12
const BLUE = '#2f6bff'
const WHITE = '#eef4ff'
const YELLOW = '#ffd53d'

const plaza = (): Model => ({
  spriteFrom: FAR_UNITS,
  solids: [
    neon(BLUE, box([16.6, 0.9, 3], [0, ROOF + 0.45, -1])),
    neon('#35e3ff', box([16.7, 0.16, 3.1], [0, ROOF, -1])),
    ...bothSides((side) => [
      sidesOf(matte(WHITE, box([0.45, ROOF - 3, 0.45], [side * BOOTH, ROOF / 2 + 1.4, -1]))),
      matte(WHITE, box([2, 2.8, 2], [side * BOOTH, 1.4, -1])),
      matte(BLUE, box([2.3, 0.3, 2.3], [side * BOOTH, 2.95, -1])),
      neon('#ffe9a3', panel(1.5, 1, [side * BOOTH, 1.95, 0.03])),
    ]),
    ...LANES_UNITS.map((x) => matte(YELLOW, box([0.36, 1.45, 0.5], [x - LANE / 2, 0.72, 0]))),
  ],
  decals: [
    sign(trainingText.tollSign, '#ffffff', '#12308f', panel(7.2, 1.8, [0, ROOF + 0.5, 0.6])),
  ],
})

// The plaza is made at its first frame, since its sign needs the font to have loaded.
const built = memoize((make: () => Model) => make())

/** It turns about its left end. */
const BARRIER: Model = {
  solids: times(ARM.stripes, (index) => [
    neon(index % 2 ? WHITE : '#f0384f', panel(ARM.stripe, 0.3, [(index + 0.5) * ARM.stripe, 0, 0])),
  ]),
}

const disc = (radius: number, half: number) =>
  tilted(round(10, [radius, -half], [radius, half]), [Math.PI / 2, 0, 0])
const COIN: Model = { solids: [neon('#f0a818', disc(0.62, 0.07)), neon(YELLOW, disc(0.47, 0.09))] }

/** The barriers lift as the car pulls away, so a scene at rest needs no new frame. */
export function toll({ toll: next, distance }: SceneState): Layers {
  if (!next || distance > next.distance + PASSED_UNITS) return {}
  const z = distance - next.distance
  const lift = smoothStep(z, -BARRIER_UNITS, -BARRIER_UNITS / 2) * ARM.openRadians
  const barriers = LANES_UNITS.map(
    (x): Instance => ({
      model: BARRIER,
      at: [x - LANE / 2, ARM.height, z + 0.3],
      turn: [0, 0, lift],
    }),
  )
  const sway = prefersStillness() ? 0 : Math.sin(distance / 3) * 0.7
  const coins = next.coins.map((coin): Instance[] => [
    { model: COIN, at: [coin.x, 0.95, distance - coin.distance], turn: [0, sway, 0] },
  ])
  return { standing: [[{ model: built(plaza), at: [0, 0, z] }, ...barriers], ...coins] }
}
