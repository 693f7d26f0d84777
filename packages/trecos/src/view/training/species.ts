import { BLANK, circle, OUTLINE, type Stroke } from '../pool/figures.ts'

// Treino's trecos, in the pool's 100×100 box. None has spots or marks that could be counted.

export interface Species {
  /** With its article. */
  name: string
  body: Stroke[]
}

const LINE = 3.2
const part = (path: string, fill: string): Stroke => ({ path, fill, line: LINE })
const shine = (path: string): Stroke => ({ path, fill: '#ffffff70' })
const shade = (path: string): Stroke => ({ path, fill: '#150f3322' })

/** A path of absolute commands, and its mirror image. */
const both = (path: string): string =>
  path + path.replace(/([\d.]+) ([\d.]+)/g, (_, x, y) => `${100 - x} ${y}`)

/** In the order of the rules' numbers: the eight carriers, the minnow and the king. */
export const SPECIES: Species[] = [
  {
    name: 'o Polvoso',
    body: [
      part(both('M28 62C18 76 12 72 11 62C2 60 0 82 16 85C28 86 36 76 40 68z'), '#a866f0'),
      part(both('M34 68C36 82 30 86 23 89C24 100 48 99 50 70z'), '#a866f0'),
      part('M50 8C76 8 85 28 85 46 85 68 70 77 50 77S15 68 15 46C15 28 24 8 50 8z', '#c490ff'),
      shine('M25 30Q28 15 44 13Q46 18 42 20Q33 22 30 31z'),
    ],
  },
  {
    name: 'o Garrudo',
    body: [
      part(both('M22 64L5 73L7 80L26 74zM28 73L16 89L23 93L38 79z'), '#e8503a'),
      part(both('M14 30L12 50L24 54L23 30z'), '#e8503a'),
      part(both('M12 4C0 12 0 34 18 35C34 34 37 16 27 5L19 19z'), '#ff7857'),
      part('M50 27C76 27 89 40 89 56S72 84 50 84 11 72 11 56 24 27 50 27z', '#ff7857'),
      shade('M16 66Q50 86 84 66 74 83 50 83T16 66z'),
    ],
  },
  {
    name: 'a Bolota',
    body: [
      part(
        `${both('M36 18L24 6L22 28zM20 32L5 27L14 48zM20 70L12 86L32 81z')}M41 16 50 2 59 16zM41 84 50 98 59 84z`,
        '#ff9f2e',
      ),
      part(both('M18 54L3 48Q0 60 5 70z'), '#ff9f2e'),
      part(circle(50, 50, 37), '#ffdc45'),
      { path: 'M19 66Q50 78 81 66 71 85 50 85T19 66z', fill: '#fff6c9' },
      shine('M27 29Q32 19 44 17L45 22Q36 24 31 31z'),
    ],
  },
  {
    name: 'a Gelatina',
    body: [
      part(both('M24 68Q14 80 22 86Q16 94 24 96Q34 90 30 82Q36 76 36 68z'), '#ffd0ea'),
      part('M43 70Q38 82 46 88 42 96 50 98 60 90 54 84 60 76 57 70z', '#ffd0ea'),
      part(
        'M50 12C78 12 91 38 91 66Q86 80 75 72 63 84 50 74 37 84 25 72 14 80 9 66C9 38 22 12 50 12z',
        '#ff8fcb',
      ),
      shine('M21 38Q25 22 42 17L44 23Q31 27 26 39z'),
      part('M70 15 56 5Q52 14 56 23zM70 15 88 10Q88 21 81 28z', '#ffe14d'),
      part(circle(70, 15, 4.5), '#ffb020'),
    ],
  },
  {
    name: 'o Dentuço',
    body: [
      part('M38 26Q46 4 66 3 59 14 64 26z', '#8fa3c8'),
      part(both('M18 54Q4 64 3 82Q18 80 28 72z'), '#8fa3c8'),
      part('M40 80 32 96Q44 97 50 91 56 97 68 96L60 80z', '#8fa3c8'),
      part('M50 19C74 19 87 36 87 54S72 85 50 85 13 72 13 54 26 19 50 19z', '#b9c9e8'),
      { path: 'M16 60Q50 50 84 60 78 83 50 83T16 60z', fill: BLANK },
    ],
  },
  {
    name: 'a Estrelina',
    body: [
      part(
        'M44 7Q50-1 56 7L68 27 91 32Q100 36 95 44L80 62 83 88Q82 98 72 95L50 85 28 95Q18 98 17 88L20 62 5 44Q0 36 9 32L32 27z',
        '#ffa53d',
      ),
      { path: circle(50, 53, 27), fill: '#ffc274' },
      shine('M41 22 49 9 52 12 46 24z'),
    ],
  },
  {
    name: 'o Cascudo',
    body: [
      part(both('M20 52Q2 50 3 72Q16 72 26 64zM28 80Q16 88 22 97Q34 96 40 86z'), '#8fe86b'),
      part('M50 30C78 30 88 50 86 66 82 86 64 92 50 92S18 86 14 66C12 50 22 30 50 30z', '#c98a45'),
      { path: 'M20 76Q50 94 80 76', line: 2 },
      part('M50 20C72 20 81 34 81 50 81 68 68 76 50 76S19 68 19 50C19 34 28 20 50 20z', '#8fe86b'),
      part('M26 27Q28 6 50 6T74 27Q50 20 26 27z', '#ff5470'),
      part('M62 23Q82 16 93 25 84 33 72 28z', '#d92f55'),
    ],
  },
  {
    name: 'a Lulinha',
    body: [
      part(both('M30 70Q28 84 14 86Q14 97 28 93Q40 88 42 72z'), '#43d9b8'),
      part('M43 72Q40 92 50 98 60 92 57 72z', '#43d9b8'),
      part('M50 2Q76 10 92 32 72 38 50 32 28 38 8 32 24 10 50 2z', '#43d9b8'),
      part('M50 6C70 18 81 38 81 56 81 72 66 78 50 78S19 72 19 56C19 38 30 18 50 6z', '#a5fbe2'),
      shine('M33 30Q38 20 48 13L50 18Q42 24 38 31z'),
    ],
  },
  {
    name: 'a Piabinha',
    body: [
      part('M38 22Q50-4 68 6 62 14 64 24z', '#ff5470'),
      part(both('M18 48L2 40Q0 58 6 72L20 62z'), '#ff5470'),
      part('M42 80 30 97H70L58 80z', '#ff5470'),
      part(circle(50, 52, 35), '#ffd9a1'),
    ],
  },
  {
    name: 'o Rei Trecão',
    body: [
      part(both('M20 52Q6 50 8 36Q0 40 2 56Q6 70 20 68z'), '#6fbf3f'),
      part(
        'M50 22C76 22 87 38 87 58 87 72 96 80 92 89Q84 98 74 90 63 101 50 92 37 101 26 90 16 98 8 89C4 80 13 72 13 58 13 38 24 22 50 22z',
        '#9bdb4f',
      ),
      shade('M12 80Q50 92 88 80L90 88Q83 95 74 87 63 98 50 89 37 98 26 87 17 95 10 88z'),
      part('M29 28 24 5 39 15 50 2 61 15 76 5 71 28Q50 22 29 28z', '#ffd53d'),
      { path: 'M50 12 54 17 50 22 46 17z', fill: '#ff3f6c' },
    ],
  },
]

const CHEEKS = { path: circle(27, 58, 5) + circle(73, 58, 5), fill: '#ff4d6d66' }
const MOUTH = '#8a1538'

const eyes = (pupil: number, x = 0, y = 0): Stroke[] => [
  { path: circle(38, 45, 10) + circle(62, 45, 10), fill: BLANK, line: 2.6 },
  { path: circle(39 + x, 46 + y, pupil) + circle(61 + x, 46 + y, pupil), fill: OUTLINE },
  {
    path: circle(41 + x, 43.5 + y, pupil / 3) + circle(63 + x, 43.5 + y, pupil / 3),
    fill: BLANK,
  },
]
const SMILE = { path: 'M42 60Q50 68 58 60', line: 3 }
const SHUT_EYES = { path: both('M30 47Q38 37 46 47'), line: 3.6 }

/** Any face fits any body. */
export const MOODS = {
  calm: [CHEEKS, ...eyes(5.8), SMILE],
  blink: [CHEEKS, { path: both('M30 46Q38 52 46 46'), line: 3.4 }, SMILE],
  /** Spared. */
  glad: [
    CHEEKS,
    SHUT_EYES,
    { path: 'M39 56H61Q60 70 50 70T39 56z', fill: MOUTH, line: 2.8 },
    { path: 'M44 66Q50 61 56 66 50 71 44 66z', fill: '#ff8fa3' },
  ],
  /** Found out, or under a bomb. */
  scared: [...eyes(3), { path: 'M44 65a6 7 0 1 1 12 0q-6 4-12 0z', fill: MOUTH, line: 2.6 }],
  /** Chosen by mistake. */
  puzzled: [...eyes(4.5, 2.5, -3), { path: 'M42 64Q47 59 51 63T59 61', line: 3 }],
  /** On the run. */
  sly: [
    ...eyes(5, 0, 1),
    { path: both('M28 33L47 40'), line: 4 },
    { path: 'M38 59Q52 63 63 57 60 70 49 69 41 68 38 59z', fill: BLANK, line: 2.8 },
  ],
  /** It got away. */
  teasing: [
    CHEEKS,
    { path: 'M30 39 44 45 30 51M70 39 56 45 70 51', line: 3.6 },
    { path: 'M44 61V68a6 6 0 0 0 12 0V61z', fill: '#ff6b8b', line: 2.6 },
    { path: 'M38 58Q50 65 62 58', line: 3 },
  ],
  dizzy: [
    { path: both('M31 39L44 52M44 39L31 52'), line: 3.8 },
    { path: 'M38 65q3-5 6 0t6 0 6 0 6 0', line: 3 },
  ],
} satisfies Record<string, Stroke[]>
export type Mood = keyof typeof MOODS

export const HEART: Stroke[] = [
  {
    path: 'M50 90C4 58 2 14 30 14Q44 14 50 30 56 14 70 14C98 14 96 58 50 90z',
    fill: '#ff6b9d',
    line: 7,
  },
]

export const figureOf = (species: number, mood: Mood): Stroke[] => [
  ...(SPECIES[species]?.body ?? []),
  ...MOODS[mood],
]
