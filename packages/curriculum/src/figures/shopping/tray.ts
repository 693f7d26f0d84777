import { cash } from '../cash.ts'
import { type Drawing, defineFigure, type Figure } from '../drawing.ts'
import { centred, scaled, stacked } from '../layout.ts'
import { box, type Point, stroked } from '../shapes.ts'
import { spelledOut } from './pieces.ts'

/** The most pieces that a tray holds. */
export const MOST_PIECES = 30

const TRAY = { width: 320, height: 112, edge: 6 }
/** The largest note is 125 wide and the largest coin 68 high, and each needs a little air. */
const PLACE = { width: 130, height: 70 }
const GAP = 8

/** The pieces shrink together as they grow in number, so that none covers another. */
function placesFor(count: number): { scale: number; middles: Point[] } {
  const rows = Math.max(2, Math.ceil(Math.sqrt(count + 0.25) - 0.5))
  const columns = rows + 1
  const width = (TRAY.width - 2 * TRAY.edge) / columns
  const height = (TRAY.height - TRAY.edge) / rows
  return {
    scale: Math.min(width / PLACE.width, height / PLACE.height),
    middles: Array.from({ length: count }, (_, at) => [
      TRAY.edge + ((at % columns) + 0.5) * width,
      TRAY.edge / 2 + (Math.floor(at / columns) + 0.5) * height,
    ]),
  }
}

function drawTray(pieces: number[]): Drawing {
  const { scale, middles } = placesFor(pieces.length)
  const ground = stroked(box(0, 0, TRAY.width, TRAY.height, 14), 'grey', 2)
  return {
    ...TRAY,
    shapes: [
      { ...ground, dashed: pieces.length === 0 },
      ...pieces.map((piece, at) =>
        centred(scaled(cash({ pieces: [piece] }).draw(), scale), ...(middles[at] as Point)),
      ),
    ],
  }
}

export interface Counter {
  /** What the money is for. It is no wider than the tray. */
  above: Figure
  pieces: number[]
}

/** The place in `pieces` of the one under a finger, or −1. */
export function pieceAt({ above, pieces }: Counter, [x, y]: Point): number {
  const top = above.draw().height + GAP
  const { scale, middles } = placesFor(pieces.length)
  return middles.findIndex(
    ([left, down]) =>
      Math.abs(x - left) < (scale * PLACE.width) / 2 &&
      Math.abs(y - top - down) < (scale * PLACE.height) / 2,
  )
}

/** A tray of notes and coins, under what they are for. */
export const counter = defineFigure<Counter>(
  'counter',
  ({ above, pieces }) => `${above.alt} Na bandeja: ${spelledOut(pieces)}.`,
  ({ above, pieces }) => stacked([above.draw(), drawTray(pieces)], GAP),
)
