import { loadFont, prefersStillness, type Scene } from '@fliperama/cabinet'
import { type Frame, interpolate, Refusal } from '@fliperama/game-loop'
import {
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  WebGLRenderer,
  Scene as World,
} from 'three'
import { text } from '../../text.ts'
import { createChaseCamera } from './camera.ts'
import { createCar } from './car.ts'
import { createGates } from './gates.ts'
import { createGhost } from './ghost.ts'
import { createLandmarks } from './landmarks.ts'
import { createObstacles } from './obstacles.ts'
import { haloTexture, SIGN_FONT_PIXELS } from './pictures.ts'
import { createRoadside } from './roadside.ts'
import { type Lighting, lightingAt, type Palette, sceneryLength } from './sceneries.ts'
import type { Describe, Sight } from './sight.ts'
import { createSky, HORIZON_UNITS } from './sky.ts'

const LEAN_TICKS = 6
const JOLT_TICKS = 30
const SHAKE_UNITS = 0.3

function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
  // Asked for here, since Three would log errors before throwing its own, in English.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false })
  if (!context) throw new Refusal(text.noWebGl2)
  const renderer = new WebGLRenderer({ canvas, context })
  renderer.shadowMap.enabled = true
  return renderer
}

function createWarmLight(): DirectionalLight {
  const light = new DirectionalLight('#ffe8c8', 2.1)
  light.position.set(-11, 19, 1)
  light.target.position.set(0, 0, -12)
  light.castShadow = true
  light.shadow.mapSize.set(1024, 1024)
  Object.assign(light.shadow.camera, { left: -24, right: 24, top: 22, bottom: -22, far: 60 })
  return light
}

function joltAt({ crashedAt, tick }: Sight): number {
  if (crashedAt === undefined) return 0
  const since = Math.max(0, tick - crashedAt)
  return Math.sin(since * 0.55) * Math.max(0, 1 - since / JOLT_TICKS)
}

export async function createScene<State>(
  canvas: HTMLCanvasElement,
  describe: Describe<State>,
): Promise<Scene<State>> {
  const font = await loadFont(SIGN_FONT_PIXELS)
  const renderer = createRenderer(canvas)
  const halo = haloTexture()
  const chase = createChaseCamera()
  const car = createCar(halo)
  const sky = createSky(halo)
  const roadside = createRoadside(halo)
  const landmarks = createLandmarks(halo, font)
  const obstacles = createObstacles()
  const gates = createGates(font)
  const ghost = createGhost()
  // The car stays at z = 0, and what has a place on the road slides toward it.
  const course = new Group().add(landmarks.object, obstacles.object, gates.object, ghost.object)
  const warmLight = createWarmLight()
  const skyLight = new HemisphereLight(undefined, '#27304f', 1.25)
  const fog = new Fog(0, 22, HORIZON_UNITS - 5)
  const world = new World().add(skyLight, warmLight, warmLight.target)
  world.add(sky.object, roadside.object, course, car.object)
  world.fog = fog

  let lean = 0
  let drawnTick = 0
  let lit: Lighting | undefined

  function light(lighting: Lighting): void {
    const { from, to, blend } = lighting
    if (from === lit?.from && blend === lit.blend) return
    lit = lighting
    const mixed = (name: keyof Palette): Color =>
      new Color(from[name]).lerp(new Color(to[name]), blend)
    renderer.setClearColor(mixed('night'))
    fog.color.copy(mixed('haze'))
    skyLight.color.copy(mixed('skyLight'))
    roadside.groundColour.copy(mixed('ground'))
    sky.light(lighting)
  }

  function draw(frame: Frame<State>): void {
    const sight = describe(frame)
    const { x, distance, tick } = sight
    lean = interpolate(lean, sight.steering, Math.min(1, Math.abs(tick - drawnTick) / LEAN_TICKS))
    drawnTick = tick

    const jolt = joltAt(sight)
    const sceneryUnits = sight.touring ? sceneryLength(sight.finish) : Number.POSITIVE_INFINITY
    car.pose({ ...sight, lean, jolt })
    chase.follow(x + (prefersStillness() ? 0 : jolt * SHAKE_UNITS))
    light(lightingAt(distance, sceneryUnits))
    roadside.show(sight, sceneryUnits)
    course.position.z = distance
    landmarks.show(sight)
    obstacles.show(sight.obstacles, tick)
    gates.show(sight.gates)
    ghost.show(sight)
    renderer.render(world, chase.camera)
  }

  return {
    draw,
    resize(width, height, pixelRatio) {
      renderer.setDrawingBufferSize(width, height, pixelRatio)
      chase.fit(width / height)
    },
    destroy() {
      renderer.dispose()
      // Frees every buffer and texture at once.
      if (!renderer.getContext().isContextLost()) renderer.forceContextLoss()
    },
  }
}
