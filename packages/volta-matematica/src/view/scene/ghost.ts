import { MathUtils, MeshLambertMaterial, type Object3D } from 'three'
import { LANES_UNITS } from '../../rules/tuning.ts'
import { bodyParts } from './car-model.ts'
import { model } from './model.ts'
import { CYAN, type Sight } from './sight.ts'

/** On the line between two lanes, so that it points to no answer. */
const X = LANES_UNITS[2] / 2

export function createGhost(): { object: Object3D; show(sight: Sight): void } {
  const object = model(
    bodyParts(CYAN),
    new MeshLambertMaterial({ color: '#dfe9ff', emissive: '#5a6ea8', transparent: true }),
  )
  function show({ distance, ghostDistance = Number.NEGATIVE_INFINITY }: Sight): void {
    // It fades as it drops behind, before it can fill the camera's view.
    object.material.opacity = MathUtils.smoothstep(ghostDistance - distance, -4, 2) * 0.5
    object.visible = object.material.opacity > 0
    if (object.visible) object.position.set(X, 0.15, -ghostDistance)
  }
  return { object, show }
}
