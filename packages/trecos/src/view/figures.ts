import { isBad } from '../rules/state.ts'

// The drawings, as paths in a 100×100 box, so that the pool's canvas and the HUD's SVG share them.

export interface Stroke {
  path: string
  fill?: string
  /** The width of a dark outline. */
  line?: number
}

export const OUTLINE = '#150f33'

/** Deeper is darker. */
const LEVEL_COLOURS = ['#fff06b', '#ffc61a', '#d19200', '#a35cf5', '#6526bd']
const WOUNDED_COLOUR = '#ff3347'

export const levelColour = (level: number): string => LEVEL_COLOURS[level] ?? OUTLINE

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`

/** Both fill their box, since the whole square is what a bomb hits. */
const ROUND_BODY = 'M50 4C84 4 96 16 96 50S84 96 50 96 4 84 4 50 16 4 50 4z'
const SPIKY_BODY =
  'M5 5 27 15 38 3 50 14 62 3 73 15 95 5 85 27 97 38 86 50 97 62 85 73 95 95 73 85 62 97 50 86 38 97 27 85 5 95 15 73 3 62 14 50 3 38 15 27z'

const HAPPY_FACE: Stroke[] = [
  { path: circle(20, 62, 8) + circle(80, 62, 8), fill: 'rgba(255, 110, 70, 0.5)' },
  { path: circle(33, 42, 13) + circle(67, 42, 13), fill: '#ffffff', line: 3 },
  { path: circle(35, 43, 7) + circle(65, 43, 7), fill: OUTLINE },
  { path: circle(37, 40, 2.5) + circle(67, 40, 2.5), fill: '#ffffff' },
  { path: 'M35 65h30q-2 16-15 16T35 65z', fill: '#8a1538', line: 4 },
]

const MEAN_FACE: Stroke[] = [
  {
    path: 'M23 33 46 43Q44 56 33 54T23 33zM77 33 54 43Q56 56 67 54T77 33z',
    fill: '#eaffb0',
    line: 3,
  },
  { path: circle(37, 46, 4.5) + circle(63, 46, 4.5), fill: OUTLINE },
  { path: 'M22 31 47 42M78 31 53 42', line: 6 },
  { path: 'M30 75Q50 52 70 75z', fill: OUTLINE, line: 4 },
  { path: 'M37 67 42 75 47 64zM63 67 58 75 53 64z', fill: '#ffffff' },
]

const DIZZY_FACE: Stroke[] = [
  { path: 'M26 34 42 50M42 34 26 50M58 34 74 50M74 34 58 50', line: 6 },
  { path: 'M32 70q4.5-7 9 0t9 0 9 0 9 0', line: 5 },
]

export function trecoFigure(level: number, wounded = false): Stroke[] {
  const bad = isBad({ level })
  const body = {
    path: bad ? SPIKY_BODY : ROUND_BODY,
    fill: wounded ? WOUNDED_COLOUR : levelColour(level),
    line: 5,
  }
  if (wounded) return [body, ...DIZZY_FACE]
  if (bad) return [body, ...MEAN_FACE]
  return [body, { path: 'M16 28Q20 13 40 12 24 18 16 28z', fill: '#ffffffcc' }, ...HAPPY_FACE]
}

export function bombFigure(level: number): Stroke[] {
  return [
    { path: 'M66 18 82 34 96 20 80 4z', fill: '#dfe8fa', line: 8 },
    { path: circle(48, 52, 42), fill: levelColour(level), line: 12 },
    { path: circle(35, 39, 10), fill: '#ffffffdd' },
  ]
}

export const SHADOW_FIGURE: Stroke[] = [{ path: ROUND_BODY, fill: '#03245c' }]

export const BUBBLE_FIGURE: Stroke[] = [
  { path: circle(50, 50, 46), fill: '#ffffff55' },
  { path: circle(36, 34, 12), fill: '#ffffff' },
]
