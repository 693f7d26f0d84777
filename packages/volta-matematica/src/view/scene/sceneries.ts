import type { Random } from '@fliperama/game-loop'
import {
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
} from 'three'
import { box, part, times } from './model.ts'

export interface Palette {
  night: string
  haze: string
  nearHills: string
  farHills: string
  ground: string
  skyLight: string
}

export interface Scenery extends Palette {
  /** One thing beside the road, standing at the origin. */
  prop(index: number, random: Random): BufferGeometry[]
}

const trunk = (height: number, colour = '#5a3b28'): BufferGeometry =>
  part(new CylinderGeometry(0.18, 0.24, height, 4, 1, true), colour, [0, height / 2, 0])

const ball = (radius: number, colour: string, x: number, y: number): BufferGeometry =>
  part(new IcosahedronGeometry(radius), colour, [x, y, 0])

function tree(index: number, random: Random): BufferGeometry[] {
  const leaves = random.pick(['#1c7a4a', '#15603f', '#2a8f4f', '#12684f'])
  const tier = (level: number): BufferGeometry[] => [
    part(new ConeGeometry(1.5 - level * 0.38, 1.8, 6, 1, true), leaves, [0, 1.8 + level, 0]),
  ]
  return [trunk(1.4), ...(index % 3 === 0 ? [ball(1.5, leaves, 0, 2.5)] : times(3, tier))]
}

function mandacaru(index: number, random: Random): BufferGeometry[] {
  if (index % 3 === 1) return [ball(1.3, '#b9713f', 0, 0.3), ball(0.8, '#8f5230', 1.3, 0.2)]
  const green = random.pick(['#3f9b52', '#57a94a'])
  const limb = (length: number, x: number, y: number): BufferGeometry =>
    part(new CapsuleGeometry(0.28, length, 1, 5), green, [x, y, 0])
  return [
    limb(3.4, 0, 1.8),
    limb(1.3, -0.85, 2.3),
    limb(1.5, 0.85, 2.4),
    box([1.7, 0.4, 0.4], green, [0, 1.65, 0]),
  ]
}

function building(index: number, random: Random): BufferGeometry[] {
  const floors = random.integer(2, 4) + (index % 2) * 4
  const light = random.pick(['#ffe9a8', '#7df3ff', '#ff9de2'])
  return [
    box([3, floors * 1.2 + 0.8, 3], random.pick(['#39407e', '#4a3a86', '#2c4a80']), [
      0,
      floors * 0.6 + 0.4,
      0,
    ]),
    ...times(floors, (floor) => [box([3.06, 0.4, 3.06], light, [0, floor * 1.2 + 1.1, 0])]),
  ]
}

function ipe(_index: number, random: Random): BufferGeometry[] {
  const flowers = random.pick(['#ffd21f', '#ffd21f', '#ff7ac8', '#c08bff'])
  return [
    trunk(2.6),
    ball(1.4, flowers, 0, 3.4),
    ball(1, flowers, -1.3, 2.8),
    ball(1.1, flowers, 1.2, 2.9),
  ]
}

function palm(index: number, random: Random): BufferGeometry[] {
  if (index % 4 === 2) {
    const canvas = random.pick(['#f0384f', '#35e3ff', '#ffd53d'])
    return [
      trunk(1.9, '#eef4ff').scale(0.3, 1, 0.3),
      part(new ConeGeometry(1.4, 0.6, 8), canvas, [0, 2, 0]),
    ]
  }
  const frond = (leaf: number): BufferGeometry[] => [
    part(new ConeGeometry(0.45, 2.4, 3), '#2fae5a', [0, 1.1, 0])
      .rotateZ(1.9)
      .rotateY(leaf)
      .translate(0, 4.7, 0),
  ]
  return [trunk(4.7, '#a07a4a'), ...times(6, frond)]
}

/** In the order of the tour, from midnight to dawn. The classic race stays in the first. */
// biome-ignore format: a table
export const SCENERIES = [
  { prop: tree, night: '#050a20', haze: '#14245a', nearHills: '#060c2c', farHills: '#0b1642', ground: '#124a30', skyLight: '#9dbbff' },
  { prop: mandacaru, night: '#1a0b33', haze: '#8a3f3a', nearHills: '#3a1626', farHills: '#55202c', ground: '#9a6232', skyLight: '#ffc9a8' },
  { prop: building, night: '#0c0626', haze: '#46207a', nearHills: '#150a38', farHills: '#24104f', ground: '#262c4c', skyLight: '#d2b8ff' },
  { prop: ipe, night: '#04182c', haze: '#146070', nearHills: '#062a34', farHills: '#0a3c48', ground: '#4c6a28', skyLight: '#b8f0ff' },
  { prop: palm, night: '#1f3f8f', haze: '#e8907a', nearHills: '#2a4f8a', farHills: '#5a5f9e', ground: '#d9b97a', skyLight: '#ffe2cf' },
] as const satisfies Scenery[]

export const TILE_UNITS = 90
const FEWEST_TILES = 3
const DAWN_UNITS = 70

/** Each scenery is a whole number of tiles. */
export const sceneryLength = (finish: number): number =>
  Math.max(FEWEST_TILES, Math.round(finish / SCENERIES.length / TILE_UNITS)) * TILE_UNITS

export const sceneryAt = (distance: number, length: number): Scenery =>
  SCENERIES[Math.min(SCENERIES.length - 1, Math.floor(distance / length))] ?? SCENERIES[0]

/** The colours change gradually, as the next scenery comes into view. */
export interface Lighting {
  from: Scenery
  to: Scenery
  blend: number
}

export const lightingAt = (distance: number, length: number): Lighting => {
  const [from, to] = [sceneryAt(distance, length), sceneryAt(distance + DAWN_UNITS, length)]
  return { from, to, blend: from === to ? 0 : ((distance + DAWN_UNITS) % length) / DAWN_UNITS }
}
