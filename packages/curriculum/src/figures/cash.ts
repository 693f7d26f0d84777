import { capitalised, counted, listed } from '../writing.ts'
import { type Drawing, defineFigure, type Ink } from './drawing.ts'
import { label } from './label.ts'
import { aroundMiddle, centred, shrunkTo, wrapped } from './layout.ts'
import { box, circle, filled, outlined, stroked } from './shapes.ts'

export interface Cash {
  /** Up to 12 notes and coins, each in centavos: 1, 5, 10, 25, 50 and 100, then 200 to 20000. */
  pieces: number[]
}

/** Sizes are the real ones, in millimetres. */
const COINS: Record<number, [diameter: number, rim: Ink, face: Ink]> = {
  1: [17, 'orange', 'pale-red'],
  5: [22, 'orange', 'pale-red'],
  10: [20, 'yellow', 'pale-yellow'],
  25: [25, 'yellow', 'pale-yellow'],
  50: [23, 'grey', 'pale-grey'],
  100: [27, 'yellow', 'pale-grey'],
}

// Each note has its animal, drawn around the origin.
const TURTLE = 'M-11 4C-11-12 9-12 9 1Q10-5 15-4Q20-1 15 3L9 5L11 12L4 7H-5L-11 11L-10 6L-16 5Z'
const HERON = 'M-14 6Q-8-4 2-2Q6-3 2-9C0-17 8-17 9-14L17-12L7-11C12-2 8 6 1 7V16H-1V7H-3V16H-5V7Z'
const MACAW = 'M-12 17L-4 2Q-5-5 0-10C1-18 11-17 11-12Q16-10 13-5L9-8Q12 2 4 7V11H8V13H0V8Z'
const TAMARIN =
  'M-3-3A8 8 0 1 1 10-1L11 11H7L5 4L3 11H-7C-17 16-19 2-13-2L-12 0C-16 4-14 12-8 8Q-9 0-3-3Z'
const JAGUAR =
  'M-11-4H6L8-10L11-8L14-10L15-6L18-3L16 1L11 1L10 11H6L5 4H-5L-8 11H-12V0Q-19 1-18-9H-16Q-16-3-11-4Z'
const GROUPER =
  'M-9-2Q-7-7-4-8L-3-12L8-10Q15-7 18 0L13 1L17 3Q12 9 4 9L-1 13L-2 8Q-7 6-9 3L-17 8Q-19 0-17-7Z'
const WOLF =
  'M-10-5L4-7L6-17L9-12L12-16L13-10L19-6L11-3L8 2V16H5L3 3H-5L-8 16H-11V0L-15 7Q-19-1-10-5Z'

const NOTES: Record<number, [length: number, dark: Ink, pale: Ink, animal: string]> = {
  200: [121, 'blue', 'pale-blue', TURTLE],
  500: [128, 'purple', 'pale-purple', HERON],
  1000: [135, 'red', 'pale-red', MACAW],
  2000: [142, 'orange', 'pale-yellow', TAMARIN],
  5000: [149, 'brown', 'pale-orange', JAGUAR],
  10000: [156, 'teal', 'pale-teal', GROUPER],
  20000: [142, 'grey', 'pale-grey', WOLF],
}

function describe({ pieces }: Cash): string {
  const said = [...new Set(pieces)].map((cents) => {
    const count = pieces.filter((piece) => piece === cents).length
    const worth = cents < 100 ? counted(cents, 'centavo') : counted(cents / 100, 'real', 'reais')
    return `${counted(count, cents in COINS ? 'moeda' : 'nota')} de ${worth}`
  })
  return `${capitalised(listed(said) || 'nenhum dinheiro')}.`
}

function coin(cents: number, [diameter, rim, face]: [number, Ink, Ink]): Drawing {
  const radius = diameter * 1.25
  const isReal = cents === 100
  const unit = label(isReal ? 'real' : cents === 1 ? 'centavo' : 'centavos', isReal ? 13 : 10)
  return aroundMiddle(2 * radius, 2 * radius, [
    outlined(circle(0, 0, radius), rim),
    outlined(circle(0, 0, radius - (isReal ? 8 : 3)), face, isReal ? 1 : 0),
    centred(label(String(isReal ? 1 : cents), radius * 0.9), 0, -radius * 0.22),
    centred(shrunkTo(unit, radius * 1.5), 0, radius * 0.36),
  ])
}

function note(cents: number, [length, dark, pale, animal]: [number, Ink, Ink, string]): Drawing {
  const [width, height] = [length * 0.8, length > 145 ? 60 : 56]
  const middle = (width + 46) / 2 - 2
  return {
    width,
    height,
    shapes: [
      outlined(box(0, 0, width, height, 3), pale),
      stroked(box(4, 4, width - 8, height - 8, 2), dark, 1.6),
      { shapes: [filled(animal, dark)], x: 27, y: height / 2, scale: 1.05 },
      centred(label(String(cents / 100), 29), middle, height / 2 - 6),
      centred(label('reais', 13), middle, height / 2 + 14),
    ],
  }
}

function drawPiece(cents: number): Drawing {
  const [asCoin, asNote] = [COINS[cents], NOTES[cents]]
  if (asCoin) return coin(cents, asCoin)
  if (asNote) return note(cents, asNote)
  throw new RangeError(`No note or coin is worth ${cents} centavos`)
}

export const cash = defineFigure('cash', describe, ({ pieces }) =>
  wrapped(pieces.map(drawPiece), 8),
)
