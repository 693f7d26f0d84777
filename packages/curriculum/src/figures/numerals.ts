import { counted, listed, oneTo } from '../writing.ts'
import { defineFigure, type Shape } from './drawing.ts'

/** Each is drawn around its middle, 44 high. */
const SIGNS = {
  flor: { width: 30, path: 'M0 22V-4M-8 22H8M0-13L8-19A10 10 0 1 1-3-22.5Z', many: 'flores' },
  corda: {
    width: 30,
    path: 'M6 22C6 8-11 4-11-9A11 11 0 0 1 11-9A7 7 0 0 1-3-9A3 3 0 0 1 3-10',
    many: 'cordas',
  },
  arco: { width: 30, path: 'M-10 22V-6A10 10 0 0 1 10-6V22', many: 'arcos' },
  traço: { width: 13, path: 'M0-16V22', many: 'traços' },
}

export type Sign = keyof typeof SIGNS

export interface Egyptian {
  /** From the left, each sign up to 6 times. */
  groups: { sign: Sign; count: number }[]
}

const SIGN_HEIGHT = 54
const ABREAST = 3

export const egyptian = defineFigure<Egyptian>(
  'egyptian',
  ({ groups }) =>
    `Símbolos egípcios: ${listed(groups.map(({ sign, count }) => counted(count, sign, SIGNS[sign].many)))}.`,
  ({ groups }) => {
    const shapes: Shape[] = []
    const lines = Math.ceil(Math.max(...groups.map(({ count }) => count)) / ABREAST)
    let left = 0
    for (const { sign, count } of groups) {
      const { width, path } = SIGNS[sign]
      for (let index = 0; index < count; index += 1)
        shapes.push({
          shapes: [{ path, stroke: 'brown', width: 3.2 }],
          x: left + ((index % ABREAST) + 0.5) * width,
          y: (Math.floor(index / ABREAST) + 0.5) * SIGN_HEIGHT,
        })
      left += Math.min(count, ABREAST) * width + 12
    }
    return { width: left - 12, height: lines * SIGN_HEIGHT, shapes }
  },
)

export interface Mayan {
  /** From the top. One with neither bars nor dots is a shell. */
  floors: { bars: number; dots: number }[]
}

const FLOOR = { width: 130, height: 80 }
const SHELL: Shape[] = [
  { path: 'M-36 0Q0-34 36 0Q0 34-36 0Z', fill: 'yellow', stroke: 'ink', width: 2.5 },
  { path: 'M-36 0Q0 10 36 0M-13 4V-14M0 5V-17M13 4V-14', stroke: 'ink', width: 2 },
]

function drawFloor({ bars, dots }: Mayan['floors'][number]): Shape[] {
  if (bars + dots === 0) return SHELL
  const top = -8 * (bars + Math.sign(dots) - 1)
  return [
    ...oneTo(dots).map(
      (dot): Shape => ({
        path: `M${(dot - (dots + 1) / 2) * 20 - 6} ${top}a6 6 0 1 0 12 0a6 6 0 1 0-12 0`,
        fill: 'ink',
      }),
    ),
    ...oneTo(bars).map(
      (bar): Shape => ({
        path: `M-42 ${top + 16 * (bar - 1 + Math.sign(dots)) - 5}h84v10h-84Z`,
        fill: 'brown',
      }),
    ),
  ]
}

const describeFloor = ({ bars, dots }: Mayan['floors'][number]): string =>
  listed([...(dots ? [counted(dots, 'ponto')] : []), ...(bars ? [counted(bars, 'barra')] : [])]) ||
  'uma concha'

export const mayan = defineFigure<Mayan>(
  'mayan',
  ({ floors }) =>
    `Símbolos maias, de cima para baixo: ${floors.map(describeFloor).join('; depois, ')}.`,
  ({ floors }) => {
    const { width, height } = FLOOR
    const wall: Shape = {
      path: `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}Z`,
      stroke: 'grey',
      width: 2,
    }
    return {
      width,
      height: floors.length * height,
      shapes: floors.map((floor, index) => ({
        shapes: [wall, ...drawFloor(floor)],
        x: width / 2,
        y: (index + 0.5) * height,
      })),
    }
  },
)
