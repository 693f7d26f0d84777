import { type Figure, type Question, THEN } from '@fliperama/curriculum'

/** An answer that is seen and not read: a board as it was left, or pictured options in their order. */
export interface DrawnAnswer {
  figures: Figure[]
  /** What a board reads, such as "10:30" or "R$ 8,00". */
  caption?: string
}

/** Squares, pegs and trails go by names such as "F2 G3", which their figure need not show. */
const PLACES = /^[A-Z]\d/

/** Nothing, for an answer in words or numbers. */
export function drawnAnswer({ board, pictures }: Question, value: string): DrawnAnswer | undefined {
  if (board?.read(value) !== undefined)
    return { figures: [board.figure(value)], caption: PLACES.test(value) ? undefined : value }
  const figures = value.split(THEN).flatMap((piece) => pictures?.[piece] ?? [])
  return figures.length > 0 ? { figures } : undefined
}

/** For a spreadsheet. */
export function inWords({ figures, caption }: DrawnAnswer): string {
  const alt = figures.map((figure) => figure.alt).join(THEN)
  return caption ? `${caption} [${alt}]` : alt
}
