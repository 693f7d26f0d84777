import { cash } from '../cash.ts'
import { type Drawing, defineFigure } from '../drawing.ts'
import { label, tag } from '../label.ts'
import { beside, scaled, stacked, within } from '../layout.ts'
import { box, stroked } from '../shapes.ts'
import { spelledOut } from './pieces.ts'
import type { Counter } from './tray.ts'

interface Purse {
  name: string
  /** Up to three. */
  pieces: number[]
}

const describe = (all: Purse[]): string =>
  all.map(({ name, pieces }) => `${name}: ${spelledOut(pieces)}.`).join(' ')

const rowOf = (pieces: number[]): Drawing =>
  scaled(
    beside(
      pieces.map((piece) => cash({ pieces: [piece] }).draw()),
      7,
    ),
    0.75,
  )

/** Each person's money, under her name. */
export const purses = defineFigure('purses', describe, (all) =>
  stacked(
    all.map(({ name, pieces }) => stacked([label(name, 18), rowOf(pieces)], 2)),
    10,
  ),
)

/** Handfuls to choose from, each in a frame with its letter. */
export const handfuls = defineFigure('handfuls', describe, (all) => {
  const rows = all.map(({ name, pieces }) => beside([tag(name, 20, 'pale-teal'), rowOf(pieces)], 8))
  const width = Math.max(...rows.map((row) => row.width))
  const frame = stroked(box(0, 0, width + 10, 57, 8), 'grey')
  return stacked(
    rows.map((row) => within({ ...row, width }, width + 10, 57, frame)),
    4,
  )
})

/** Money that is there to be counted, under what it might buy. */
export const spending = defineFigure<Counter>(
  'spending',
  ({ above, pieces }) => `${above.alt} Dinheiro: ${spelledOut(pieces)}.`,
  ({ above, pieces }) => stacked([above.draw(), cash({ pieces }).draw()], 14),
)
