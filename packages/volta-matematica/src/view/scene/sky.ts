import { createRandom } from '@fliperama/game-loop'
import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  ConeGeometry,
  Group,
  type Object3D,
  PlaneGeometry,
  type Texture,
} from 'three'
import { glow, model, neon, panel, part, times } from './model.ts'

export const HORIZON_UNITS = 130
export const NIGHT = '#050a20'
export const HAZE = '#14245a'

/** Turns a part's colour into the haze as it nears the ground, where it must meet the fog. */
function intoHaze(piece: BufferGeometry, height: number): BufferGeometry {
  const positions = piece.getAttribute('position')
  const colours = piece.getAttribute('color')
  for (let vertex = 0; vertex < positions.count; vertex += 1) {
    const own = new Color().fromBufferAttribute(colours, vertex)
    const { r, g, b } = new Color(HAZE).lerp(own, Math.min(1, positions.getY(vertex) / height))
    colours.setXYZ(vertex, r, g, b)
  }
  return piece
}

export function createSky(halo: Texture): Object3D {
  const random = createRandom(3)
  const z = -HORIZON_UNITS
  const hills = times(26, (index) => {
    const x = (index - 12.5) * 17 + random.between(-5, 5)
    // Lower in the middle, so that the road runs into a valley.
    const height = random.between(6, 13) + Math.min(14, Math.abs(x) / 7)
    const hill = new ConeGeometry(height * 2, height, 4, 1, true).scale(1, 1, 0.05)
    const colour = index % 2 === 0 ? '#060c2c' : '#0b1642'
    return [intoHaze(part(hill, colour, [x, height / 2, z - 4 - (index % 2) * 4]), height)]
  })
  const stars = times(260, () => {
    const at = [random.between(-220, 220), random.between(16, 120)] as const
    const star = new CircleGeometry(random.between(0.12, 0.36), 4)
    return [part(star, random.pick(['#ffffff', '#9db8ff', '#6f86c9']), [...at, z - 14])]
  })
  const dusk = intoHaze(part(new PlaneGeometry(600, 64), NIGHT, [0, 32, z - 16]), 64)
  const moon = part(new CircleGeometry(4, 24), '#fff6d8', [-52, 34, z - 12])

  const backdrop = model([...hills, moon, ...stars, dusk], neon())
  const moonlight = model([panel(34, 34, '#7f8fd0', [-52, 34, z - 13])], glow(halo))
  backdrop.material.fog = moonlight.material.fog = false
  return new Group().add(backdrop, moonlight)
}
