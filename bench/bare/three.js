import {
  BoxGeometry,
  DirectionalLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three'
import { ready } from './ready.js'

// A box that turns over a floor, with one shadow and nothing tuned.
const renderer = new WebGLRenderer({ antialias: true })
renderer.setSize(innerWidth, innerHeight)
renderer.shadowMap.enabled = true
document.body.append(renderer.domElement)

const camera = new PerspectiveCamera(50, innerWidth / innerHeight)
camera.position.set(0, 3, 8)
camera.lookAt(0, 0, 0)
const light = Object.assign(new DirectionalLight(), { castShadow: true })
const [box, floor] = [new BoxGeometry(2, 2, 2), new BoxGeometry(200, 0.1, 200)].map(
  (geometry) => new Mesh(geometry, new MeshStandardMaterial()),
)
box.position.y = 1.5
box.castShadow = floor.receiveShadow = true
const scene = new Scene().add(light, box, floor)

renderer.render(scene, camera)
renderer.setAnimationLoop((ms) => {
  box.rotation.y = ms / 1000
  renderer.render(scene, camera)
})
ready()
