import { interpolate } from '@fliperama/game-loop'
import { MathUtils, PerspectiveCamera } from 'three'
import { HORIZON_UNITS } from './sky.ts'

/** A tall screen sees less of the road's width, so its camera stands back and follows more closely. */
const WIDE = { height: 3.5, back: 7.8, follow: 0.35, fov: 52 }
const TALL = { height: 5.2, back: 9, follow: 0.62, fov: 80 }

export interface ChaseCamera {
  camera: PerspectiveCamera
  fit(aspect: number): void
  follow(carX: number): void
}

export function createChaseCamera(): ChaseCamera {
  const camera = new PerspectiveCamera(WIDE.fov, 1, 1, HORIZON_UNITS + 60)
  let tallness = 0
  const rig = (name: keyof typeof WIDE): number => interpolate(WIDE[name], TALL[name], tallness)
  return {
    camera,
    fit(aspect) {
      tallness = MathUtils.clamp(MathUtils.inverseLerp(1.3, 0.5, aspect), 0, 1.15)
      camera.aspect = aspect
      camera.fov = rig('fov')
      camera.updateProjectionMatrix()
    },
    follow(carX) {
      const x = carX * rig('follow')
      camera.position.set(x, rig('height'), rig('back'))
      camera.lookAt(x, 0.8, -12)
    },
  }
}
