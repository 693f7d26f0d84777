import { COLUMNS, geoboard, PEGS, pegName } from '../figures/plane/geoboard.ts'
import { middleOf } from '../figures/plane/geometry.ts'
import type { Point } from '../figures/shapes.ts'
import { ARROWS, type Board, type BoardKey, snapped } from './board.ts'

// A rubber band on a geoboard, which the pupil stretches into a polygon. An entry lists her pegs: "B1 E3".

export interface Banding {
  /** The pegs that the band already has. */
  given: readonly Point[]
  /** One right entry. Every other right one is read as this, so that they are all one answer. */
  answer: string
  isRight(band: readonly Point[]): boolean
}

const pegAt = (column: number, row: number): Point => [
  snapped(column, 0, PEGS.columns - 1),
  snapped(row, 0, PEGS.rows - 1),
]

const pegUnder = ([x, y]: Point): Point =>
  pegAt((x - PEGS.margin) / PEGS.gap, (y - PEGS.margin) / PEGS.gap)

export const entryOf = (...pegs: Point[]): string => pegs.map(pegName).sort().join(' ')

/** Each once. Anything that is no list of pegs has none. */
const pegsIn = (entry: string): Point[] =>
  [...new Set(/^[A-G][1-5]( [A-G][1-5])*$/.test(entry) ? entry.split(' ') : [])].map(
    ([letter = '', row]) => [COLUMNS.indexOf(letter), Number(row) - 1],
  )

export const without = (pegs: readonly Point[], taken: readonly Point[]): Point[] =>
  pegs.filter(([x, y]) => !taken.some(([column, row]) => column === x && row === y))

/** In order round their middle, so that the band never crosses itself. */
export function bandRound(pegs: readonly Point[]): Point[] {
  const [x, y] = middleOf(pegs)
  // Pegs in line with the middle must tie exactly in every engine.
  const heading = ([column, row]: Point): number =>
    Math.round(Math.atan2(row - y, column - x) * 1e6)
  const distance = ([column, row]: Point): number => Math.hypot(column - x, row - y)
  return [...pegs].sort((a, b) => heading(a) - heading(b) || distance(a) - distance(b))
}

function readPegs(own: Point[], { given, answer, isRight }: Banding): string | undefined {
  if (own.length === 0) return undefined
  return isRight(bandRound([...given, ...own])) ? answer : entryOf(...own)
}

const arrowKeys = ([column, row]: Point, entryAt: (peg: Point) => string): BoardKey[] =>
  ARROWS.map(({ name, shortcut, step: [right, down] }) => ({
    name,
    shortcut,
    entry: entryAt(pegAt(column + right, row + down)),
  }))

/** She moves one peg, which begins at `start`. */
export function movingBoard(task: Banding, start: Point): Board {
  const { given } = task
  const pegIn = (entry: string): Point => pegsIn(entry)[0] ?? start
  return {
    start: entryOf(start),
    help: 'Toque num ponto livre, ou use as setas.',
    withPencil: 'Marque o novo lugar dele e desenhe a figura.',
    figure: (entry) =>
      geoboard({
        band: bandRound([...given, ...without(pegsIn(entry), given)]),
        own: [pegIn(entry)],
      }),
    read: (entry) =>
      entry.includes(' ') ? undefined : readPegs(without(pegsIn(entry), given), task),
    keys: (entry) => arrowKeys(pegIn(entry), entryOf),
    drag: (_, __, to) => entryOf(pegUnder(to)),
  }
}

/** She puts and takes any pegs. The keyboard's cursor follows them, after an "@". */
export function drawingBoard(task: Banding): Board {
  const { given } = task
  function parted(entry: string): { own: Point[]; cursor?: Point } {
    const [pegs = '', cursor = ''] = entry.split('@')
    return { own: without(pegsIn(pegs), given), cursor: pegsIn(cursor)[0] }
  }
  function toggled(own: Point[], peg: Point): string {
    const others = without(own, [peg])
    return `${entryOf(...(others.length < own.length ? others : [...own, peg]))}@${entryOf(peg)}`
  }
  return {
    start: '',
    help: 'Toque nos pontos para pôr ou tirar vértices.',
    withPencil: 'Ligue os pontos.',
    figure(entry) {
      const { own, cursor } = parted(entry)
      return geoboard({ band: bandRound([...given, ...own]), own, cursor })
    },
    read: (entry) => readPegs(parted(entry).own, task),
    keys(entry) {
      const { own, cursor = pegAt(3, 2) } = parted(entry)
      return [
        ...arrowKeys(cursor, (peg) => `${entryOf(...own)}@${entryOf(peg)}`),
        { name: 'Pôr ou tirar', label: 'Pôr ou tirar', shortcut: ' ', entry: toggled(own, cursor) },
      ]
    },
    drag: (entry, _, to) => toggled(parted(entry).own, pegUnder(to)),
  }
}
