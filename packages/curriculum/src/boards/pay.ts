import { cash } from '../figures/cash.ts'
import type { Figure } from '../figures/drawing.ts'
import { total } from '../figures/shapes.ts'
import { handfulOf, kindOf, worth } from '../figures/shopping/pieces.ts'
import { counter, MOST_PIECES, pieceAt } from '../figures/shopping/tray.ts'
import { sizeOf } from '../reading.ts'
import { decimal, listed, money } from '../writing.ts'
import type { Board } from './board.ts'

const entryOf = (pieces: number[]): string => pieces.map((piece) => decimal(piece, 2)).join('+')

/**
 * She puts notes and coins of these `kinds` on a tray, and any handful of the right amount is right.
 * An entry is a sum in reais: "10+2+0,5", or "R$ 12,50".
 */
export function payBoard(above: Figure, kinds: readonly number[]): Board {
  function amountsIn(entry: string): number[] {
    const amounts = entry.split('+').map((term) => Math.round(sizeOf(term.trim()) * 100))
    return amounts.every((cents) => cents > 0 && cents <= MOST_PIECES * Math.max(...kinds))
      ? amounts
      : []
  }
  const piecesIn = (entry: string): number[] =>
    amountsIn(entry).flatMap((cents) => handfulOf(cents, kinds) ?? [])
  const buttons = kinds.map((piece) => ({
    piece,
    name: `Pôr ${kindOf(piece)} de ${worth(piece)}`,
    label: cash({ pieces: [piece] }),
  }))
  return {
    start: '',
    help: 'Ponha o dinheiro na bandeja.',
    withPencil: `Desenhe o dinheiro no espaço. Pode usar: ${listed(kinds.map(worth))}.`,
    figure: (entry) => counter({ above, pieces: piecesIn(entry) }),
    read(entry) {
      const cents = total(amountsIn(entry))
      return cents > 0 ? money(cents) : undefined
    },
    keys(entry) {
      const pieces = piecesIn(entry)
      return [
        ...buttons.map(({ piece, name, label }) => ({
          name,
          label,
          entry: entryOf([...pieces, piece].slice(0, MOST_PIECES)),
        })),
        {
          name: 'Tirar a última',
          label: 'Tirar',
          shortcut: 'backspace',
          entry: entryOf(pieces.slice(0, -1)),
        },
      ]
    },
    drag(entry, from) {
      const pieces = piecesIn(entry)
      const taken = pieceAt({ above, pieces }, from)
      return entryOf(pieces.filter((_, at) => at !== taken))
    },
  }
}
