import { createRandom } from '@fliperama/game-loop'
import { anglesOf, lengthsOf } from '../../figures/plane/geometry.ts'
import { around, type Point, times } from '../../figures/shapes.ts'

const NAMES = ['triângulo', 'quadrilátero', 'pentágono', 'hexágono', 'heptágono', 'octógono']

export const polygonName = (sides: number): string => NAMES[sides - 3] as string

/** The names of the polygons with a few sides more or fewer, the nearest first. */
export const namesNear = (sides: number): string[] =>
  [1, -1, 2, -2, 3, -3].flatMap((gap) => NAMES[sides + gap - 3] ?? [])

/** Irregular and often dented, with no vertex too flat to see and no side too short. */
export function anyPolygon(sides: number, seed: number): Point[] {
  const random = createRandom(seed * 10 + sides)
  const start = random.between(0, 1)
  const dent = sides > 4 && seed % 2 ? 0 : -1
  for (;;) {
    const points = times(sides, (at): Point => {
      const reach = at === dent ? random.between(0.2, 0.4) : random.between(0.9, 1)
      const [x, y] = around(reach, start + (at + random.between(-0.2, 0.2)) / sides)
      return [x * 1.25, y]
    })
    const isClear = anglesOf(points).every(
      (angle) => Math.abs(angle - 180) > 24 && angle > 30 && angle < 290,
    )
    if (isClear && Math.min(...lengthsOf(points)) > 0.55) return points
  }
}
