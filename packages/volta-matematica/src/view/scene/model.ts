import {
  AdditiveBlending,
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CanvasTexture,
  Color,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  type Texture,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

// Models are lists of coloured parts, merged so that each list costs one draw call.

export type Triple = [x: number, y: number, z: number]

export function part(
  shape: BufferGeometry,
  colour: string | Color,
  at: Triple = [0, 0, 0],
): BufferGeometry {
  const geometry = (shape.index ? shape.toNonIndexed() : shape).translate(...at)
  const { count } = geometry.getAttribute('position')
  const rgb = new Color(colour).toArray()
  const colours = Float32Array.from({ length: count * 3 }, (_, index) => rgb[index % 3] ?? 0)
  geometry.setAttribute('color', new BufferAttribute(colours, 3))
  // Parts merge only if they have the same attributes.
  if (!geometry.hasAttribute('uv')) {
    geometry.setAttribute('uv', new BufferAttribute(new Float32Array(count * 2), 2))
  }
  geometry.computeVertexNormals()
  return geometry
}

export const box = (size: Triple, colour: string, at: Triple): BufferGeometry =>
  part(new BoxGeometry(...size), colour, at)

/** Lying on the ground. */
export const patch = (width: number, length: number, colour: string, at: Triple): BufferGeometry =>
  part(new PlaneGeometry(width, length).rotateX(-Math.PI / 2), colour, at)

/** Standing, and facing the camera. */
export const panel = (width: number, height: number, colour: string, at: Triple): BufferGeometry =>
  part(new PlaneGeometry(width, height), colour, at)

export const bothSides = <Item>(make: (side: number) => Item[]): Item[] => [-1, 1].flatMap(make)

export const times = <Item>(count: number, make: (index: number) => Item[]): Item[] =>
  Array.from({ length: count }, (_, index) => make(index)).flat()

export function model<Skin extends Material>(
  parts: BufferGeometry[],
  skin: Skin,
): Mesh<BufferGeometry, Skin> {
  return new Mesh(mergeGeometries(parts), skin)
}

export function casting<Model extends Mesh>(mesh: Model): Model {
  mesh.castShadow = true
  return mesh
}

export function textureOf(picture: HTMLCanvasElement): Texture {
  const texture = new CanvasTexture(picture)
  texture.colorSpace = SRGBColorSpace
  return texture
}

/** Takes the scene's light. */
export const matte = (): MeshLambertMaterial => new MeshLambertMaterial({ vertexColors: true })

/** Shines by itself. */
export const neon = (): MeshBasicMaterial => new MeshBasicMaterial({ vertexColors: true })

/** Brightens what is behind it: a lamp's light at a fraction of the cost of a real one. */
export const glow = (map: Texture): MeshBasicMaterial =>
  new MeshBasicMaterial({
    map,
    vertexColors: true,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  })
