// The drawings, as paths in a 100×100 box, so that the pool's canvas and the HUD's SVG share them.

export interface Stroke {
  path: string
  fill?: string
  /** The width of a dark outline. */
  line?: number
}

export const OUTLINE = '#150f33'

/** Bodies are painted white, and take their colour as a tint. */
export const BLANK = '#ffffff'

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`

/** Each fills its box, since the whole square is what a bomb hits. */
export const BODIES = {
  round: 'M50 4C84 4 96 16 96 50S84 96 50 96 4 84 4 50 16 4 50 4z',
  spiky:
    'M5 5 27 15 38 3 50 14 62 3 73 15 95 5 85 27 97 38 86 50 97 62 85 73 95 95 73 85 62 97 50 86 38 97 27 85 5 95 15 73 3 62 14 50 3 38 15 27z',
  frilly:
    'M35 10Q50-3 65 10C88-2 102 12 90 35Q103 50 90 65C102 88 88 102 65 90Q50 103 35 90C12 102-2 88 10 65Q-3 50 10 35C-2 12 12-2 35 10z',
}
export type Shape = keyof typeof BODIES

export const body = (shape: Shape, fill = BLANK): Stroke[] => [
  { path: BODIES[shape], fill, line: 5 },
]

const CHEEKS = { path: circle(22, 60, 7) + circle(78, 60, 7), fill: 'rgba(255, 110, 70, 0.5)' }
const SMILE = { path: 'M36 63h28q-2 15-14 15T36 63z', fill: '#8a1538', line: 4 }
const BROWS = { path: 'M24 31 47 42M76 31 53 42', line: 6 }
const FANGS = [
  { path: 'M31 74Q50 52 69 74z', fill: OUTLINE, line: 4 },
  { path: 'M37 66 42 74 47 63zM63 66 58 74 53 63z', fill: BLANK },
]
const BELLY = { path: 'M32 37h36a20 20 0 0 1 0 44H32a20 20 0 0 1 0-44z', fill: BLANK, line: 3 }

/** Faces stay upright over the turning bodies. `blink` is the same face with its eyes shut. */
export const FACES = {
  happy: {
    open: [
      CHEEKS,
      { path: circle(34, 41, 12) + circle(66, 41, 12), fill: BLANK, line: 3 },
      { path: circle(36, 42, 7) + circle(64, 42, 7), fill: OUTLINE },
      { path: circle(38, 39, 2.5) + circle(66, 39, 2.5), fill: BLANK },
      SMILE,
    ],
    blink: [CHEEKS, { path: 'M24 44q10-11 20 0M56 44q10-11 20 0', line: 5 }, SMILE],
  },
  mean: {
    open: [
      {
        path: 'M25 33 46 43Q44 56 34 54T25 33zM75 33 54 43Q56 56 66 54T75 33z',
        fill: '#eaffb0',
        line: 3,
      },
      { path: circle(38, 46, 4.5) + circle(62, 46, 4.5), fill: OUTLINE },
      BROWS,
      ...FANGS,
    ],
    blink: [
      { path: 'M27 40 46 46 28 50zM73 40 54 46 72 50z', fill: '#eaffb0', line: 2 },
      BROWS,
      ...FANGS,
    ],
  },
  /** With a blank belly for its number. */
  carrier: {
    open: [
      BELLY,
      { path: circle(39, 24, 8) + circle(61, 24, 8), fill: BLANK, line: 2.5 },
      { path: circle(40, 25, 4) + circle(60, 25, 4), fill: OUTLINE },
    ],
    blink: [BELLY, { path: 'M32 25q7 6 14 0M54 25q7 6 14 0', line: 4 }],
  },
} satisfies Record<string, Record<'open' | 'blink', Stroke[]>>
export type Face = keyof typeof FACES

export const bomb = (fill: string): Stroke[] => [
  { path: 'M64 18 82 36 96 22 78 4z', fill: '#c9d3ea', line: 8 },
  { path: circle(46, 54, 40), fill, line: 11 },
  { path: 'M26 50q2-14 16-17l2 9q-8 2-9 9z', fill: BLANK },
]

export const PROPS = {
  dizzy: [
    { path: 'M27 34 43 50M43 34 27 50M57 34 73 50M73 34 57 50', line: 6 },
    { path: 'M32 69q4.5-7 9 0t9 0 9 0 9 0', line: 5 },
  ],
  sweat: [{ path: 'M50 6Q82 52 80 66a30 30 0 0 1-60 0Q18 52 50 6z', fill: '#d6f7ff', line: 10 }],
  bomb: bomb(BLANK),
  badge: [
    { path: circle(50, 50, 50), fill: BLANK },
    { path: circle(50, 50, 43), fill: OUTLINE },
  ],
  dot: [{ path: circle(50, 50, 48), fill: BLANK }],
  shadow: [{ path: BODIES.round, fill: '#03245c' }],
  bubble: [
    { path: circle(50, 50, 46), fill: '#ffffff55' },
    { path: circle(36, 34, 12), fill: BLANK },
  ],
  ring: [{ path: `${circle(50, 50, 49)}M4 50a46 46 0 1 1 92 0a46 46 0 1 1-92 0`, fill: BLANK }],
  burst: [
    {
      path: 'M50 0 59 30 85 15 70 41 100 50 70 59 85 85 59 70 50 100 41 70 15 85 30 59 0 50 30 41 15 15 41 30z',
      fill: '#fff7c2',
    },
  ],
  /** Four corners around a target. */
  reticle: [
    {
      path: 'M4 4h28v9H13v19H4zM96 4v28h-9V13H68V4zM96 96H68v-9h19V68h9zM4 96V68h9v19h19v9z',
      fill: BLANK,
      line: 3,
    },
  ],
} satisfies Record<string, Stroke[]>

const paths = new Map<string, Path2D>()

/** Paints a figure on a canvas that is scaled to its box. */
export function paintFigure(brush: CanvasRenderingContext2D, strokes: Stroke[]): void {
  brush.strokeStyle = OUTLINE
  brush.lineJoin = brush.lineCap = 'round'
  for (const { path, fill = 'transparent', line } of strokes) {
    const shape = paths.get(path) ?? new Path2D(path)
    paths.set(path, shape)
    brush.fillStyle = fill
    brush.fill(shape)
    if (!line) continue
    brush.lineWidth = line
    brush.stroke(shape)
  }
}
