import { createRandom, interpolate } from '@fliperama/game-loop'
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
import { type Lighting, type Palette, SCENERIES } from './sceneries.ts'

export const HORIZON_UNITS = 130

/** Turns a part's colour into the haze as it nears the ground, where it must meet the fog. */
function intoHaze(piece: BufferGeometry, height: number, haze: string): BufferGeometry {
  const positions = piece.getAttribute('position')
  const colours = piece.getAttribute('color')
  for (let vertex = 0; vertex < positions.count; vertex += 1) {
    const own = new Color().fromBufferAttribute(colours, vertex)
    const { r, g, b } = new Color(haze).lerp(own, Math.min(1, positions.getY(vertex) / height))
    colours.setXYZ(vertex, r, g, b)
  }
  return piece
}

/** The same shapes in every palette, so that one can fade into another. */
function backdropParts({ night, haze, nearHills, farHills }: Palette): BufferGeometry[] {
  const random = createRandom(3)
  const z = -HORIZON_UNITS
  const hills = times(26, (index) => {
    const x = (index - 12.5) * 17 + random.between(-5, 5)
    // Lower in the middle, so that the road runs into a valley.
    const height = random.between(6, 13) + Math.min(14, Math.abs(x) / 7)
    const hill = new ConeGeometry(height * 2, height, 4, 1, true).scale(1, 1, 0.05)
    const colour = index % 2 === 0 ? nearHills : farHills
    return [intoHaze(part(hill, colour, [x, height / 2, z - 4 - (index % 2) * 4]), height, haze)]
  })
  const stars = times(260, () => {
    const at = [random.between(-220, 220), random.between(16, 120)] as const
    const star = new CircleGeometry(random.between(0.12, 0.36), 4)
    return [part(star, random.pick(['#ffffff', '#9db8ff', '#6f86c9']), [...at, z - 14])]
  })
  const dusk = intoHaze(part(new PlaneGeometry(600, 64), night, [0, 32, z - 16]), 64, haze)
  const moon = part(new CircleGeometry(4, 24), '#fff6d8', [-52, 34, z - 12])
  return [...hills, moon, ...stars, dusk]
}

export function createSky(halo: Texture): { object: Object3D; light(lighting: Lighting): void } {
  const backdrop = model(backdropParts(SCENERIES[0]), neon())
  const moonlight = model([panel(34, 34, '#7f8fd0', [-52, 34, -HORIZON_UNITS - 13])], glow(halo))
  backdrop.material.fog = moonlight.material.fog = false
  const painted = new Map<Palette, number[]>([
    [SCENERIES[0], [...backdrop.geometry.getAttribute('color').array]],
  ])

  function coloursOf(palette: Palette): number[] {
    const colours =
      painted.get(palette) ??
      backdropParts(palette).flatMap((piece) => [...piece.getAttribute('color').array])
    painted.set(palette, colours)
    return colours
  }

  function light({ from, to, blend }: Lighting): void {
    const [colours, ends] = [backdrop.geometry.getAttribute('color'), coloursOf(to)]
    colours.array.set(
      coloursOf(from).map((start, index) => interpolate(start, ends[index] ?? start, blend)),
    )
    colours.needsUpdate = true
  }

  return { object: new Group().add(backdrop, moonlight), light }
}
