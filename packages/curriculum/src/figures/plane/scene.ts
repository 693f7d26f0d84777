import { capitalised, listed } from '../../writing.ts'
import { type Drawing, defineFigure, type Hue, type Shape } from '../drawing.ts'
import { box, circle, outlined, type Point, polygon, times } from '../shapes.ts'
import { middleOf, pointsIn, turned } from './geometry.ts'

// Pictures made of shapes. No two pieces join into a larger triangle or square, so each count has one answer.

export type PieceKind = 'círculo' | 'triângulo' | 'quadrado' | 'retângulo'

interface Piece {
  kind: PieceKind
  hue: Hue
  path: string
  /** Where its number goes. */
  at: Point
  right: number
}

const disc = (hue: Hue, x: number, y: number, radius: number): Piece => ({
  kind: 'círculo',
  hue,
  path: circle(x, y, radius),
  at: [x, y],
  right: x + radius,
})

const bar = (hue: Hue, x: number, y: number, width: number, height = width): Piece => ({
  kind: width === height ? 'quadrado' : 'retângulo',
  hue,
  path: box(x, y, width, height),
  at: width === height && width > 40 ? [x + 11, y + 11] : [x + width / 2, y + height / 2],
  right: x + width,
})

function wedge(hue: Hue, corners: string, shift = 0): Piece {
  const points = pointsIn(corners).map(([x, y]): Point => [x + shift, y])
  const right = Math.max(...points.map(([x]) => x))
  return { kind: 'triângulo', hue, path: polygon(...points), at: middleOf(points), right }
}

/** A square on its corner. */
function diamond(hue: Hue, x: number, y: number, side: number): Piece {
  const corners = times(4, (at) => turned([[side / Math.SQRT2, 0]], at * 90)).flat()
  const path = polygon(...corners.map(([across, down]): Point => [x + across, y + down]))
  return { kind: 'quadrado', hue, path, at: [x, y], right: x + side / Math.SQRT2 }
}

/** `more` is from 1 to 3. */
const SCENES = {
  'uma casa': (more: number) => [
    bar('yellow', 10, 80, 150, 80),
    wedge('red', '0,80 85,14 170,80'),
    disc('blue', 85, 54, 14),
    bar('brown', 20, 106, 26, 54),
    ...times(more, (at) => bar('blue', 56 + at * 34, 100, 26)),
    disc('orange', 250, 28, 24),
    ...times(4 - more, (at) => [
      bar('brown', 186 + at * 40, 136, 10, 24),
      wedge('green', '173,136 191,76 209,136', at * 40),
    ]).flat(),
  ],
  'um trem': (more: number) => [
    ...times(more, (at) => [
      bar('green', 130 + at * 54, 84, 46),
      disc('grey', 153 + at * 54, 144, 14),
    ]).flat(),
    bar('red', 26, 92, 54, 38),
    bar('blue', 80, 52, 42, 78),
    bar('yellow', 89, 62, 24),
    wedge('orange', '0,130 26,130 26,98'),
    wedge('purple', '32,58 66,58 49,92'),
    disc('grey', 48, 144, 14),
    disc('grey', 101, 144, 14),
    ...times(more, (at) => disc('grey', 54 + at * 30, 36 - at * 11, 12)),
  ],
  'um robô': (more: number) => [
    wedge('red', '122,22 140,0 158,22'),
    bar('grey', 105, 22, 70, 40),
    disc('yellow', 124, 40, 11),
    disc('yellow', 156, 40, 11),
    bar('blue', 85, 66, 110, 56),
    ...times(more, (at) => diamond('red', 174 - more * 17 + at * 34 - 17, 94, 21)),
    ...[39, 195].map((x) => bar('green', x, 74, 46, 16)),
    wedge('orange', '39,82 9,62 9,102'),
    wedge('orange', '241,82 271,62 271,102'),
    ...[98, 148].map((x) =>
      more % 2 ? bar('purple', x, 126, 34) : disc('purple', x + 17, 143, 17),
    ),
  ],
  'um foguete': (more: number) => [
    bar('grey', 60, 55, 150, 50),
    wedge('red', '210,55 270,80 210,105'),
    wedge('blue', '60,55 110,55 44,14'),
    wedge('blue', '60,105 110,105 44,146'),
    wedge('orange', '54,66 54,94 2,80'),
    ...times(more + 1, (at) => disc('yellow', 188 - at * 35, 80, 13)),
    ...times(more + 1, (at) => diamond('purple', 140 + at * 40, at % 2 ? 138 : 22, 24)),
  ],
  'um barco': (more: number) => [
    bar('red', 2, 118, 220, 40),
    ...times(2 * more - 1, (at) => disc('blue', 152 + (at - more) * 40, 138, 12)),
    wedge('yellow', '76,112 76,0 6,112'),
    ...(more < 3 ? [wedge('green', '86,74 86,12 148,40')] : []),
    ...times(5 - more, (at) => bar('orange', 92 + at * 33, 91, 27)),
  ],
} satisfies Record<string, (more: number) => Piece[]>

export const SCENE_NAMES = Object.keys(SCENES) as (keyof typeof SCENES)[]

export interface Scene {
  name: keyof typeof SCENES
  more: number
  /** For a lesson: these pieces are numbered. */
  counting?: PieceKind
}

export const piecesOf = ({ name, more }: Scene): Piece[] => SCENES[name](more)

const FEELS: Record<PieceKind, string> = {
  círculo: 'uma redonda',
  triângulo: 'uma de três pontas',
  quadrado: 'uma de quatro lados iguais',
  retângulo: 'uma comprida',
}

const describe = (shows: Scene): string =>
  `${capitalised(shows.name)} de peças: ${listed(piecesOf(shows).map(({ kind }) => FEELS[kind]))}.`

function draw(shows: Scene): Drawing {
  const pieces = piecesOf(shows)
  const bodies = pieces.map(({ kind, hue, path }) =>
    shows.counting
      ? outlined(path, kind === shows.counting ? 'yellow' : 'paper', 2)
      : outlined(path, `pale-${hue}`, 2),
  )
  const numbers = pieces
    .filter(({ kind }) => kind === shows.counting)
    .map(({ at: [x, y] }, index): Shape => ({ text: String(index + 1), x, y, size: 15 }))
  const width = Math.max(...pieces.map(({ right }) => right)) + 2
  return { width, height: 162, shapes: [...bodies, ...numbers] }
}

export const scene = defineFigure('scene', describe, draw)
