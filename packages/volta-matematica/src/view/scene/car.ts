import { ConeGeometry, Group, Mesh, MeshPhongMaterial, type Object3D, type Texture } from 'three'
import { bodyParts, headlampParts, tailLampParts, WHEEL_RADIUS, wheelParts } from './car-model.ts'
import { bothSides, casting, glow, matte, model, neon, panel, part, patch } from './model.ts'
import { beamTexture } from './pictures.ts'
import { CYAN, type Paint } from './sight.ts'

export interface CarPose {
  x: number
  distance: number
  /** From -1, full left, to 1. */
  lean: number
  braking: boolean
  boosting: boolean
  paint: Paint
  /** The bounce after a crash, from -1 to 1. */
  jolt: number
}

/** The nose is what meets an obstacle, so the model sits a little behind the rules' point. */
const SETBACK_UNITS = 0.35

export function createCar(halo: Texture): { object: Object3D; pose(pose: CarPose): void } {
  const gloss = new MeshPhongMaterial({
    vertexColors: true,
    shininess: 60,
    specular: '#445566',
    emissive: '#03222e',
  })
  const tailLamps = model(tailLampParts(), neon())
  const tailGlow = model(
    bothSides((side) => [panel(1.2, 0.8, '#ff2038', [side * 0.5, 0.59, 1.62])]),
    glow(halo),
  )
  const flame = (radius: number, length: number, colour: string, x: number, y: number) =>
    part(new ConeGeometry(radius, length, 6).rotateX(Math.PI / 2), colour, [x, y, 1.5 + length / 2])
  const flames = model(
    bothSides((side) => [
      flame(0.24, 1.5, '#ff8a1f', side * 0.4, 0.28),
      flame(0.14, 1.1, '#fff3a8', side * 0.4, 0.42),
    ]),
    neon(),
  )
  let painted = CYAN
  const shell = casting(model(bodyParts(painted), gloss))
  const body = new Group().add(shell, flames, model(headlampParts(), neon()), tailLamps, tailGlow)

  const { geometry, material } = model(wheelParts(), matte())
  const axle = (z: number): Mesh[] =>
    bothSides((side) => {
      const wheel = new Mesh(geometry, material)
      wheel.position.set(side * 0.82, WHEEL_RADIUS, z)
      wheel.rotation.order = 'YXZ'
      return [wheel]
    })
  const frontWheels = axle(-0.82)
  const wheels = [...frontWheels, ...axle(0.98)]
  const beams = model([patch(7.5, 15, '#ffd98a', [0, 0.07, -8.7])], glow(beamTexture()))
  const object = new Group().add(body, beams, ...wheels)

  function pose({ x, distance, lean, braking, boosting, paint, jolt }: CarPose): void {
    if (paint !== painted) {
      shell.geometry.dispose()
      shell.geometry = model(bodyParts(paint), gloss).geometry
      painted = paint
    }
    flames.visible = boosting
    object.position.set(x, 0, SETBACK_UNITS)
    object.rotation.y = -lean * 0.2
    body.rotation.set(braking ? -0.025 : 0, 0, -lean * 0.07 + jolt * 0.08)
    body.position.y = Math.abs(jolt) * 0.14
    for (const wheel of wheels) wheel.rotation.x = -distance / WHEEL_RADIUS
    for (const wheel of frontWheels) wheel.rotation.y = -lean * 0.35
    tailLamps.material.color.set(braking ? '#ffb0a8' : '#ff2b3d')
    tailGlow.material.opacity = braking ? 1 : 0.4
  }

  return { object, pose }
}
