import type { Detail } from '@fliperama/cabinet'
import { type Camera, chase } from './camera.ts'
import { car, ghost } from './car.ts'
import { gates } from './gates.ts'
import { landmarks } from './landmarks.ts'
import type { Thing } from './model.ts'
import { obstacles } from './obstacles.ts'
import { roadside } from './roadside.ts'
import { HIGH_CONTRAST, type Palette, paletteAt, sceneryLength } from './sceneries.ts'
import { times } from './shapes.ts'
import { joltOf, type Sight } from './sight.ts'

const SHAKE_UNITS = 0.3

/** One frame of the race as plain data. Both renderers draw this, and know nothing else. */
export interface World {
  camera: Camera
  palette: Palette
  /** From back to front. */
  things: Thing[]
  shadows: boolean
}

export interface Renderer {
  /** As a `Scene`'s. */
  resize(width: number, height: number, pixelRatio: number): void
  render(world: World): void
  destroy(): void
}

const joined = <Item>(lists: Item[][]): Item[] => times(lists.length, (index) => lists[index] ?? [])

export function worldOf(sight: Sight, detail: Detail, aspect: number): World {
  const sceneryUnits = sight.touring ? sceneryLength(sight.finish) : Number.POSITIVE_INFINITY
  const parts = [
    roadside(sight, detail, sceneryUnits),
    landmarks(sight),
    obstacles(sight, detail),
    gates(sight),
    ghost(sight),
    car(sight, detail),
  ]
  const nearness = (object: Thing[]): number => object[object.length - 1]?.at[2] ?? 0
  const objects = joined(parts.map(({ standing = [] }) => standing))
  objects.sort((one, other) => nearness(one) - nearness(other))
  return {
    camera: chase(sight.x + joltOf(sight) * SHAKE_UNITS, aspect),
    palette: detail.contrast ? HIGH_CONTRAST : paletteAt(sight.distance, sceneryUnits),
    things: joined([...parts.map(({ lying = [] }) => lying), ...objects]),
    shadows: detail.shadows,
  }
}
