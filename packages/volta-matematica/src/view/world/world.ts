import type { Detail, Scene } from '@fliperama/cabinet'
import { type Camera, chaseCamera } from './camera.ts'
import { car, ghost } from './car.ts'
import { landmarks } from './landmarks.ts'
import type { Instance, Layers } from './model.ts'
import { obstacles } from './obstacles.ts'
import { roadside } from './roadside.ts'
import { joltOf, type SceneState } from './scene-state.ts'
import { HIGH_CONTRAST, type Palette, paletteAt, sceneryLength } from './sceneries.ts'
import { times } from './shapes.ts'

const SHAKE_UNITS = 0.3

/** One frame of the race as plain data. Both renderers draw this, and know nothing else. */
export interface World {
  camera: Camera
  palette: Palette
  /** From back to front. */
  instances: Instance[]
  shadows: boolean
}

export interface Renderer extends Pick<Scene<unknown>, 'resize' | 'destroy'> {
  render(world: World): void
}

const joined = <Item>(lists: Item[][]): Item[] => times(lists.length, (index) => lists[index] ?? [])

/** What only one mode has on its road, so that the other does not download it. */
export type Extra = (scene: SceneState) => Layers

export function worldOf(scene: SceneState, detail: Detail, aspect: number, extras: Extra[]): World {
  const sceneryUnits = scene.tour ? sceneryLength(scene.finish) : Number.POSITIVE_INFINITY
  const parts = [
    roadside(scene, detail, sceneryUnits),
    landmarks(scene),
    obstacles(scene, detail),
    ...extras.map((extra) => extra(scene)),
    ghost(scene),
    car(scene, detail),
  ]
  const nearness = (object: Instance[]): number => object[object.length - 1]?.at[2] ?? 0
  const objects = joined(parts.map(({ standing = [] }) => standing))
  objects.sort((one, other) => nearness(one) - nearness(other))
  return {
    camera: chaseCamera(scene.x + joltOf(scene) * SHAKE_UNITS, aspect),
    palette: detail.contrast ? HIGH_CONTRAST : paletteAt(scene.distance, sceneryUnits),
    instances: joined([...parts.map(({ lying = [] }) => lying), ...objects]),
    shadows: detail.shadows,
  }
}
