import { loadFont, prefersStillness, type Scene } from '@fliperama/cabinet'
import { type Frame, interpolate, Refusal } from '@fliperama/game-loop'
import { DirectionalLight, Fog, Group, HemisphereLight, WebGLRenderer, Scene as World } from 'three'
import type { State } from '../../rules/state.ts'
import { text } from '../../text.ts'
import { createChaseCamera } from './camera.ts'
import { createCar } from './car.ts'
import { createLandmarks } from './landmarks.ts'
import { createObstacles } from './obstacles.ts'
import { haloTexture, SIGN_FONT_PIXELS } from './pictures.ts'
import { createRoadside } from './roadside.ts'
import { createSky, HAZE, HORIZON_UNITS, NIGHT } from './sky.ts'

const LEAN_TICKS = 6
const JOLT_TICKS = 30
const SHAKE_UNITS = 0.3

function createRenderer(canvas: HTMLCanvasElement): WebGLRenderer {
  // Asked for here, since Three would log errors before throwing its own, in English.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false })
  if (!context) throw new Refusal(text.noWebGl2)
  const renderer = new WebGLRenderer({ canvas, context })
  renderer.shadowMap.enabled = true
  renderer.setClearColor(NIGHT)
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

function joltAt({ news }: State, tick: number): number {
  if (news?.about !== 'crashed') return 0
  const since = Math.max(0, tick - news.at)
  return Math.sin(since * 0.55) * Math.max(0, 1 - since / JOLT_TICKS)
}

export async function createScene(canvas: HTMLCanvasElement): Promise<Scene<State>> {
  const font = await loadFont(SIGN_FONT_PIXELS)
  const renderer = createRenderer(canvas)
  const halo = haloTexture()
  const chase = createChaseCamera()
  const car = createCar(halo)
  const roadside = createRoadside(halo)
  const obstacles = createObstacles()
  // The car stays at z = 0, and what has a place on the road slides toward it.
  const course = new Group().add(createLandmarks(halo, font), obstacles.object)
  const warmLight = createWarmLight()
  const skyLight = new HemisphereLight('#9dbbff', '#27304f', 1.25)
  const world = new World().add(skyLight, warmLight, warmLight.target)
  world.add(createSky(halo), roadside.object, course, car.object)
  world.fog = new Fog(HAZE, 22, HORIZON_UNITS - 5)

  let lean = 0
  let drawnTick = 0

  function draw({ previous, current, blend }: Frame<State>): void {
    const x = interpolate(previous.x, current.x, blend)
    const distance = interpolate(previous.distance, current.distance, blend)
    const tick = interpolate(previous.tick, current.tick, blend)
    const racing = current.phase === 'racing'
    const ease = Math.min(1, Math.abs(tick - drawnTick) / LEAN_TICKS)
    lean = interpolate(lean, racing ? current.steering : 0, ease)
    drawnTick = tick

    const jolt = joltAt(current, tick)
    car.pose({ x, distance, lean, jolt, braking: current.braking || !racing })
    chase.follow(x + (prefersStillness() ? 0 : jolt * SHAKE_UNITS))
    roadside.moveTo(distance)
    course.position.z = distance
    obstacles.show(current.obstacles, tick)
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
