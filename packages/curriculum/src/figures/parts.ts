import { capitalised, counted, listed } from '../writing.ts'
import { type Drawing, defineFigure } from './drawing.ts'
import { label, spoken } from './label.ts'
import { aroundMiddle, beside, START, stacked, widest, within, wrapped } from './layout.ts'
import { box, circle, outlined, painted, stroked, times } from './shapes.ts'
import { slice, spansOf } from './slices.ts'

export interface Whole {
  /** A `grid` is a square of 10 or 100 parts. */
  shape: 'bar' | 'circle' | 'grid'
  parts: number
  /** More than `parts` draws more wholes. */
  painted: number
  /** Further parts, in a second colour. */
  more?: number
  /** The parts are plainly not of one size. */
  unequal?: boolean
  label?: string
}

export interface Parts {
  /** Bars go one above the other, and are equally long. One alone can be an option's picture. */
  wholes: Whole[]
}

const NAMES = {
  bar: 'uma barra dividida',
  circle: 'um círculo dividido',
  grid: 'um quadrado dividido',
}
const UNEQUAL = [3.2, 1, 2, 0.8, 4, 1.4]
const SIDE = 130

/** The same, as wholes of which none has more painted than it has parts. */
function oneByOne(whole: Whole): Whole[] {
  const { parts, painted, more = 0 } = whole
  return times(Math.max(1, Math.ceil((painted + more) / parts)), (index) => {
    const here = (count: number): number => Math.max(0, Math.min(parts, count - index * parts))
    return { ...whole, painted: here(painted), more: here(painted + more) - here(painted) }
  })
}

function describeWhole({ shape, parts, painted, more = 0, unequal }: Whole): string {
  if (parts === 1)
    return `${NAMES[shape].replace('dividid', 'inteir')}, ${painted + more ? 'com' : 'sem'} cor`
  const hundredths = [
    painted >= 10 && counted(Math.floor(painted / 10), 'coluna inteira', 'colunas inteiras'),
    painted % 10 > 0 && counted(painted % 10, 'quadradinho'),
  ].filter((said) => said !== false)
  const striped = more > 0 ? [counted(more, 'listrada')] : []
  if (shape === 'grid' && parts === 100)
    return `${NAMES.grid} em 10 colunas de 10 partes iguais; a cor cobre ${listed(hundredths) || 'nenhuma'}${striped.map((said) => `, e há mais ${said}`).join('')}`
  const left = parts - painted - more
  const kinds = [
    ...(painted > 0 ? [counted(painted, 'pintada')] : []),
    ...striped,
    ...(left > 0 ? [`${left} em branco`] : []),
  ]
  return `${NAMES[shape]} em partes ${unequal ? 'de tamanhos diferentes' : 'iguais'}: ${listed(kinds)}`
}

const describe = ({ wholes }: Parts): string =>
  wholes
    .map((whole) => {
      const said = oneByOne(whole).map(describeWhole).join('; mais ')
      return `${capitalised(whole.label ? `${spoken(whole.label)}: ${said}` : said)}.`
    })
    .join(' ')

const spansIn = ({ parts, unequal }: Whole): [number, number][] =>
  spansOf(times(parts, (index) => (unequal ? (UNEQUAL[index % UNEQUAL.length] ?? 1) : 1)))

function coloured(whole: Whole, paths: string[], outline: string): Drawing['shapes'] {
  const width = whole.parts > 24 ? 0.9 : 2
  const part = (path: string, index: number) =>
    index < whole.painted + (whole.more ?? 0)
      ? painted(path, index >= whole.painted, width)
      : outlined(path, 'paper', width)
  return [...paths.map(part), stroked(outline, 'ink', 2.6)]
}

/** Painted column by column, so that a column of a hundred is a tenth. */
function rectangle(whole: Whole, width: number, height: number, rows = 1): Drawing {
  const paths = spansIn({ ...whole, parts: whole.parts / rows }).flatMap(([from, to]) =>
    times(rows, (row) =>
      box(from * width, (row * height) / rows, (to - from) * width, height / rows),
    ),
  )
  return { width, height, shapes: coloured(whole, paths, box(0, 0, width, height)) }
}

function disc(whole: Whole): Drawing {
  const radius = SIDE / 2
  const rim = circle(0, 0, radius)
  const paths = whole.parts === 1 ? [rim] : spansIn(whole).map((span) => slice(radius, ...span))
  return aroundMiddle(SIDE, SIDE, coloured(whole, paths, rim))
}

function drawWhole(whole: Whole, isAlone: boolean): Drawing {
  if (whole.shape === 'circle') return disc(whole)
  if (whole.shape === 'bar') return isAlone ? rectangle(whole, 180, 76) : rectangle(whole, 260, 42)
  const rows =
    whole.parts > 10
      ? [10, 5, 4, 3, 2].find((by) => whole.parts % by === 0 && by * by <= whole.parts)
      : 1
  return rectangle(whole, SIDE, SIDE, rows)
}

function draw({ wholes }: Parts): Drawing {
  const names = wholes.map((whole) => label(whole.label ?? '', 20))
  const isAlone = wholes.flatMap(oneByOne).length === 1
  const areBars = wholes.every(({ shape }) => shape === 'bar')
  const drawn = wholes.map((whole, index) => {
    const all = oneByOne(whole).map((one) => drawWhole(one, isAlone))
    const name = names[index] as Drawing
    const together =
      wholes.length > 1 ? beside(all, 10) : areBars ? stacked(all, 10) : wrapped(all, 10)
    if (widest(names) === 0) return together
    return areBars
      ? beside([within(name, widest(names), name.height), together], 10)
      : stacked([together, name], 8)
  })
  return areBars ? stacked(drawn, 12, START) : wrapped(drawn, 26, START)
}

export const parts = defineFigure('parts', describe, draw)
