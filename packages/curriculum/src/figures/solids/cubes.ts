import { listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Ink, type Shape } from '../drawing.ts'
import { fitted, roomFor } from '../plane/geometry.ts'
import { line, outlined, type Point, polygon, stroked, times } from '../shapes.ts'
import { type Spot, seen } from './mesh.ts'

/**
 * Cubes stacked in a corner. No column is taller than the one behind it or the one to its left, so the
 * top of each is in sight and nothing can hide behind the pile.
 */
export interface Cubes {
  /** The height of each column, in rows from the back. */
  rows: readonly (readonly number[])[]
  /** The corner is that of a box as wide and deep as the rows, and this tall. */
  box?: number
  /** For a lesson: each column's height is written on it. */
  counted?: boolean
  /** One of two that are compared, in a corner for 3 by 2 by 3, so that their cubes are of one size. */
  small?: boolean
}

function describe({ rows, box }: Cubes): string {
  const said = rows.map((row, index) => `fila ${index + 1}: ${listed(row)}`).join('; ')
  const size = `${rows[0]?.length} de comprimento, ${rows.length} de largura e ${box} de altura`
  return `${box ? `Caixa com ${size}, em cubinhos. ` : ''}Cubinhos em cada coluna, do fundo para a frente: ${said}.`
}

/** A face from one corner, along two directions. */
const faceAt = ([x, y, z]: Spot, [a, b, c]: Spot, [d, e, f]: Spot): Spot[] => [
  [x, y, z],
  [x + a, y + b, z + c],
  [x + a + d, y + b + e, z + c + f],
  [x + d, y + e, z + f],
]

const RIGHT: Spot = [1, 0, 0]
const UP: Spot = [0, 1, 0]
const NEAR: Spot = [0, 0, 1]

function draw({ rows, box, counted, small }: Cubes): Drawing {
  const heightAt = (x: number, z: number): number => rows[z]?.[x] ?? 0
  // A room's walls and floor reach a little past the pile.
  const beyond = box ? 0 : 0.4
  const sizes = small ? [3, 2, 3] : [rows[0]?.length ?? 0, rows.length, box ?? heightAt(0, 0)]
  const [wide, deep, tall] = sizes.map((size) => size + beyond) as [number, number, number]
  const walls = [
    faceAt([0, 0, 0], [wide, 0, 0], [0, tall, 0]),
    faceAt([0, 0, 0], [0, 0, deep], [0, tall, 0]),
    faceAt([0, 0, 0], [wide, 0, 0], [0, 0, deep]),
  ]
  const flat = (spots: Spot[]): Point[] => seen(spots, 33, 27)
  const { width, height, place } = fitted(
    flat(walls.flat()),
    small ? roomFor(small) : [280, 180],
    1,
  )
  const onPage = (...spots: Spot[]): Point[] => flat(spots).map(place)
  const face = (spots: Spot[], fill: Ink): Shape =>
    outlined(polygon(...onPage(...spots)), fill, small ? 0.9 : 1.6)

  const ruled = [
    ...times(Math.ceil(wide), (x) => onPage([x, tall, 0], [x, 0, 0], [x, 0, deep])),
    ...times(Math.ceil(deep), (z) => onPage([0, tall, z], [0, 0, z], [wide, 0, z])),
    ...times(Math.ceil(tall), (y) => onPage([0, y, deep], [0, y, 0], [wide, y, 0])),
  ]
  const corner: Shape[] = [
    ...walls.map((wall): Shape => {
      return { path: polygon(...onPage(...wall)), fill: 'pale-grey', stroke: 'grey', width: 1.2 }
    }),
    ...(box ? [stroked(ruled.map((points) => line(...points)).join(''), 'grey', 1)] : []),
  ]

  const columns = rows.flatMap((row, z) =>
    row.flatMap((top, x) => {
      const sides = times(top, (y) => [
        ...(y < heightAt(x, z + 1) ? [] : [face(faceAt([x, y, z + 1], RIGHT, UP), 'yellow')]),
        ...(y < heightAt(x + 1, z) ? [] : [face(faceAt([x + 1, y, z], NEAR, UP), 'orange')]),
      ])
      const [[middleX, middleY]] = onPage([x + 0.5, top, z + 0.5]) as [Point]
      const number = counted
        ? [{ text: String(top), x: middleX, y: middleY, size: small ? 8 : 15 }]
        : []
      const lid = face(faceAt([x, top, z], RIGHT, NEAR), 'pale-yellow')
      return top > 0 ? [...sides.flat(), lid, ...number] : []
    }),
  )
  const near: Spot = [wide, tall, deep]
  const rim =
    line(...onPage([0, tall, deep], near, [wide, tall, 0])) + line(...onPage(near, [wide, 0, deep]))
  const glass = box ? [{ ...stroked(rim, 'blue', 2), dashed: true }] : []
  return { width, height, shapes: [...corner, ...columns, ...glass] }
}

export const cubes = defineFigure('cubes', describe, draw)
