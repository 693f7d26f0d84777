import { counted } from '../../writing.ts'
import { defineFigure } from '../drawing.ts'
import { DEGREE, nth, regular, turned } from '../plane/geometry.ts'
import { around, type Point, times } from '../shapes.ts'
import { BLOCK } from './mesh.ts'
import { drawNet, type Face, type Look, oblong } from './net.ts'

export type Fault = 'face missing' | 'face too many' | 'base missing' | 'bases together'

/** The net of a prism, a pyramid, a cylinder or a cone. */
export interface Unfolded extends Look {
  kind: 'cube' | 'block' | 'prism' | 'pyramid' | 'cylinder' | 'cone'
  sides?: number
  /** Any whole number. It chooses where the bases go. */
  way?: number
  /** Why it does not close. A cone has none, a cylinder only those of its bases, and a pyramid only the others. */
  fault?: Fault
}

const POLYGONS = ['triângulo', 'quadrado', 'pentágono', 'hexágono']

const sideFaces = ({ sides = 4, fault }: Unfolded): number =>
  sides + (fault === 'face missing' ? -1 : fault === 'face too many' ? 1 : 0)

const bases = ({ fault }: Unfolded): number => (fault === 'base missing' ? 1 : 2)

const isStar = ({ way = 0, fault }: Unfolded): boolean => way % 2 === 0 && fault !== 'face too many'

/** "2 triângulos e 3 retângulos". */
export function facesIn(shows: Unfolded): string {
  const [base, count] = [nth(POLYGONS, (shows.sides ?? 4) - 3), sideFaces(shows)]
  return {
    cube: '6 quadrados',
    block: '6 retângulos',
    prism: `${counted(bases(shows), base)} e ${count} retângulos`,
    pyramid: shows.sides === 3 ? `${count + 1} triângulos` : `1 ${base} e ${count} triângulos`,
    cylinder: `${counted(bases(shows), 'círculo')} e 1 retângulo`,
    cone: '1 círculo e 1 peça em forma de leque',
  }[shows.kind]
}

function describe(shows: Unfolded): string {
  const { kind, fault } = shows
  const second = fault === 'bases together' ? ', e outra também' : ' e outra embaixo'
  const strip = ` Há uma peça presa em cima de uma faixa${bases(shows) > 1 ? second : ''}.`
  return `Molde com ${facesIn(shows)}.${kind === 'cone' || kind === 'pyramid' ? '' : strip}`
}

const placed = (face: Face, turn: number, right = 0, down = 0): Face =>
  turned(face, turn).map(([x, y]) => [x + right, y + down])

/** From the middle of a regular polygon to a side, which is 1 long. */
const reachOf = (sides: number): number => 0.5 / Math.tan(Math.PI / sides)

/** With the middle of its lowest side at the origin. */
const standing = (sides: number): Face => placed(regular(sides), 0, 0, -reachOf(sides))

const disc = (x: number, y: number): Face =>
  placed(
    times(48, (at) => around(1, at / 48)),
    0,
    x,
    y,
  )

/** A strip of side faces, with a base above it and another below. */
function prism(shows: Unfolded): Face[] {
  const { kind, sides = 4, way = 0, fault } = shows
  const count = sideFaces(shows)
  const height = kind === 'cube' ? 1 : kind === 'block' ? BLOCK.long : 1.6
  const widthOf = (at: number): number => (kind !== 'block' ? 1 : at % 2 ? BLOCK.wide : BLOCK.thick)
  const leftOf = (at: number): number => (at > 0 ? leftOf(at - 1) + widthOf(at - 1) : 0)
  function base(at: number, isBelow: boolean): Face {
    const [width, depth] = [widthOf(at), widthOf(at + 1)]
    const face = kind === 'block' ? oblong(-width / 2, -depth, width, depth) : standing(sides)
    return placed(face, isBelow ? 180 : 0, leftOf(at) + width / 2, isBelow ? height : 0)
  }
  const both =
    fault === 'bases together'
      ? [base(0, false), base(count - 1, false)]
      : [base(way % count, false), base(Math.floor(way / count) % count, true)]
  return [
    ...both.slice(0, bases(shows)),
    ...times(count, (at) => oblong(leftOf(at), 0, widthOf(at), height)),
  ]
}

/** A star round the base, or a fan round the tip. */
function pyramid(shows: Unfolded): Face[] {
  const { sides = 4, way = 0 } = shows
  const [count, reach] = [sideFaces(shows), reachOf(sides)]
  // Each triangle is taller than the base's middle is far, or the tips could not meet above it.
  const slant = reach + 0.85
  const triangle: Face = [
    [-0.5, slant],
    [0, 0],
    [0.5, slant],
  ]
  if (isStar(shows)) {
    const point = placed(triangle, 180, 0, reach + slant)
    return [regular(sides), ...times(count, (at) => placed(point, (360 * (at + way / 2)) / sides))]
  }
  const spread = (2 * Math.atan(0.5 / slant)) / DEGREE
  const turnAt = (at: number): number => (at - (count - 1) / 2) * spread
  const base = placed(placed(standing(sides), 180, 0, slant), turnAt((way >> 1) % count))
  return [base, ...times(count, (at) => placed(triangle, turnAt(at)))]
}

/** The strip is as long as the way round a base. */
function cylinder(shows: Unfolded): Face[] {
  const { way = 0, fault } = shows
  const height = 2 + (way % 2)
  const across = (at: number): number => 1.05 + (at % 3) * (Math.PI - 1.05)
  const second =
    fault === 'bases together' ? disc(across(way + 1), -1) : disc(across(way >> 1), height + 1)
  return [
    ...[disc(across(way), -1), second].slice(0, bases(shows)),
    oblong(0, 0, 2 * Math.PI, height),
  ]
}

/** The fan's arc is as long as the way round the base. */
function cone({ way = 0 }: Unfolded): Face[] {
  const slant = 2.6 + (way % 3) * 0.5
  const onArc = (part: number, radius: number): Point => around(radius, 0.5 + part / slant)
  const arc = times(41, (at) => onArc(at / 40 - 0.5, slant))
  return [disc(...onArc(((Math.floor(way / 3) % 3) - 1) / 4, slant + 1)), [[0, 0], ...arc]]
}

const FACES = { cube: prism, block: prism, prism, pyramid, cylinder, cone }

export const unfolded = defineFigure<Unfolded>('net', describe, (shows) =>
  drawNet(FACES[shows.kind](shows), shows),
)
