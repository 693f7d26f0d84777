import { counted, listed, oneTo, whole } from '../writing.ts'
import { type Drawing, defineFigure, type Shape } from './drawing.ts'
import { label } from './label.ts'
import { aroundMiddle, beside, inGroups, START, scaled, stacked, within } from './layout.ts'
import { box, filled, stroked, times } from './shapes.ts'

/** Each is drawn around its middle, 44 high. */
const SIGNS = {
  flor: {
    worth: 1000,
    width: 30,
    path: 'M0 22V-4M-8 22H8M0-13L8-19A10 10 0 1 1-3-22.5Z',
    many: 'flores',
  },
  corda: {
    worth: 100,
    width: 30,
    path: 'M6 22C6 8-11 4-11-9A11 11 0 0 1 11-9A7 7 0 0 1-3-9A3 3 0 0 1 3-10',
    many: 'cordas',
  },
  arco: { worth: 10, width: 30, path: 'M-10 22V-6A10 10 0 0 1 10-6V22', many: 'arcos' },
  traço: { worth: 1, width: 13, path: 'M0-16V22', many: 'traços' },
}

export type Sign = keyof typeof SIGNS

export interface Egyptian {
  /** From the left, each sign up to 6 times. */
  groups: { sign: Sign; count: number }[]
}

const SIGN_HEIGHT = 54
const ABREAST = 3

const ALL = Object.keys(SIGNS) as Sign[]

const drawSign = (sign: Sign): Drawing =>
  aroundMiddle(SIGNS[sign].width, SIGN_HEIGHT, [stroked(SIGNS[sign].path, 'brown', 3.2)])

function drawKey(): Drawing {
  const entries = ALL.map((sign) =>
    beside([scaled(drawSign(sign), 0.6), label(`= ${whole(SIGNS[sign].worth)}`, 16)], 2),
  )
  const key = beside(entries, 14)
  const [width, height] = [key.width + 16, key.height + 6]
  return within(key, width, height, filled(box(0, 0, width, height, 8), 'pale-blue'))
}

/** A number in Egyptian signs, above what each sign is worth. */
export const egyptian = defineFigure<Egyptian>(
  'egyptian',
  ({ groups }) => {
    const signs = groups.map(({ sign, count }) => counted(count, sign, SIGNS[sign].many))
    const key = ALL.map((sign) => `${sign} vale ${whole(SIGNS[sign].worth)}`)
    return `Símbolos egípcios: ${listed(signs)}. Legenda: ${listed(key)}.`
  },
  ({ groups }) => {
    const drawn = groups.map(({ sign, count }) => {
      const lines = inGroups(
        times(count, () => drawSign(sign)),
        ABREAST,
      )
      return stacked(
        lines.map((line) => beside(line)),
        0,
        START,
      )
    })
    return stacked([beside(drawn, 12, START), drawKey()], 8)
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
