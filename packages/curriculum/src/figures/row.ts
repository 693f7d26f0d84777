import { capitalised, listed } from '../writing.ts'
import { type Drawing, defineFigure, type Path, type Shape } from './drawing.ts'
import { ICON, ICONS } from './icons.ts'
import { label } from './label.ts'
import { aroundMiddle, beside, blank, END, inGroups, START, stacked, within } from './layout.ts'
import { NOUNS, type Noun, type Thing } from './nouns.ts'
import { box, circle, filled, outlined, stroked, times } from './shapes.ts'

export interface Piece {
  form: 'circle' | 'square' | 'triangle' | 'heart' | Thing
  /** Each also has its own texture, for paper and for colour-blind pupils. Only the first four forms take one. */
  colour?: 'red' | 'blue' | 'yellow' | 'green'
  /** From 1, the smallest, to 4. 3 by default. */
  size?: number
  /** Drawn this many times, as a stack, for a pattern that grows. */
  count?: number
  /** An arrow points at it. */
  marked?: boolean
}

export interface Row {
  /** Up to 12. `null` is a gap with a "?" in it. A row of one is an option's picture. */
  pieces: (Piece | null)[]
  /** A flag shows where a queue begins. */
  start?: 'left' | 'right'
}

const FORMS = {
  circle: { one: 'círculo', many: 'círculos', path: circle(0, 0, 18) },
  square: { one: 'quadrado', many: 'quadrados', path: box(-17, -17, 34, 34, 1) },
  triangle: { one: 'triângulo', many: 'triângulos', path: 'M0-18L19 17H-19Z' },
  heart: { one: 'coração', many: 'corações', path: 'M0 18C-32-4-13-27 0-10C13-27 32-4 0 18Z' },
}

/** Adjectives, with "@" for the gender and "#" for the plural. */
const COLOURS = {
  red: 'vermelh@#',
  blue: 'azul# com listras',
  yellow: 'amarel@#',
  green: 'verde# com bolinhas',
}
const SIZES = ['pequen@#', 'médi@#', 'grande#', 'muito grande#']
const SCALES = [0.48, 0.72, 1, 1.34]
/** In grey, red is dark and yellow is light, so those two need no more. */
const TEXTURES: Record<string, Path['texture']> = { blue: 'stripes', green: 'dots' }
const MOST_LAYERS = 5

const isThing = (form: Piece['form']): form is Thing => form in NOUNS

function describePiece(piece: Piece | null): string {
  if (!piece) return 'um lugar vazio'
  const { form, colour, size, count, marked } = piece
  const noun: Noun = isThing(form) ? NOUNS[form] : FORMS[form]
  const isOne = (count ?? 1) === 1
  const words = [
    count,
    isOne ? noun.one : noun.many,
    size && SIZES[size - 1],
    colour && COLOURS[colour],
  ]
  return `${words.filter((word) => word !== undefined).join(' ')}${marked ? ' (com a seta)' : ''}`
    .replace(/@/g, noun.feminine ? 'a' : 'o')
    .replace('l#', isOne ? 'l' : 'is')
    .replace(/#/g, isOne ? '' : 's')
}

function describe({ pieces, start }: Row): string {
  const said = pieces.map(describePiece)
  if (said.length === 1) return capitalised(said.join(''))
  if (!start) return `Da esquerda para a direita: ${listed(said)}.`
  return `Uma fila, a partir da bandeira: ${listed(start === 'left' ? said : said.reverse())}.`
}

function shapesOf({ form, colour }: Piece): Shape[] {
  if (isThing(form)) return ICONS[form]()
  const shape = outlined(FORMS[form].path, colour ?? 'purple', 2)
  return [{ ...shape, texture: colour && TEXTURES[colour] }]
}

const scaleOf = (piece: Piece | null): number => SCALES[(piece?.size ?? 3) - 1] ?? 1

function drawPiece(piece: Piece, { pieces, start }: Row): Drawing {
  const { count = 1 } = piece
  const scale = scaleOf(piece)
  // Those in a queue face its flag.
  const shape: Shape = { shapes: shapesOf(piece), x: 0, y: 0, scale, mirrored: start === 'left' }
  const one = aroundMiddle(ICON * scale, ICON * scale, [shape])
  // The stacks of a row are equally wide, so that the taller one always has more.
  const abreast = Math.ceil(Math.max(...pieces.map((other) => other?.count ?? 1)) / MOST_LAYERS)
  const layers = inGroups(
    times(count, () => one),
    abreast,
  )
  return stacked(layers.map((layer) => beside(layer, -2)).reverse(), -3, START)
}

const ARROW = aroundMiddle(26, 28, [outlined('M-5-13H5V-1H12L0 13L-12-1H-5Z', 'orange')])
const FLAG = aroundMiddle(34, 62, [
  outlined('M-11-29L16-18L-11-7Z', 'red'),
  stroked('M-12-30V29M-16 30h8', 'ink', 3),
])
/** Dashed, so that it is not taken for a yellow square. */
const GAP = within(label('?', 27), ICON, ICON, {
  ...outlined(box(3, 3, ICON - 6, ICON - 6, 10), 'pale-yellow'),
  dashed: true,
})

function draw(shows: Row): Drawing {
  const { pieces, start } = shows
  const grows = pieces.some((piece) => piece?.count !== undefined)
  const drawn = pieces.map((piece) => {
    const own = piece ? drawPiece(piece, shows) : GAP
    if (pieces.length === 1) {
      // Options are compared, so a small piece must not grow to fill its picture.
      const side = ICON * (piece?.size ? Math.max(...SCALES) : 1)
      return within(own, Math.max(side, own.width), Math.max(side, own.height))
    }
    const shelf = within(blank(0, 0), own.width, 5, filled(box(0, 0, own.width, 5, 2.5), 'grey'))
    return stacked([...(piece?.marked ? [ARROW] : []), own, ...(grows ? [shelf] : [])], 2)
  })
  const all = start === 'left' ? [FLAG, ...drawn] : start ? [...drawn, FLAG] : drawn
  return beside(all, grows ? 26 : 2, END)
}

export const row = defineFigure('row', describe, draw)
