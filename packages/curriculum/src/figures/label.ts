import type { Drawing, Ink } from './drawing.ts'
import { aroundMiddle, beside, centred, within } from './layout.ts'
import { box, line, outlined, stroked, total } from './shapes.ts'

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹'
const SPECIAL = /((?:\d[\d.]*|\?)\/(?:\d+(?:\.\d{3})*|\?)|[⁰¹²³⁴-⁹]+)/

/** Nunito's widths in ems, rounded up, since a drawing is laid out where there is no font. */
function emsOf(letter: string): number {
  if (' .,:;!iíjlI'.includes(letter)) return 0.3
  if ('frt()'.includes(letter)) return 0.42
  if ('mwMW%…'.includes(letter)) return 0.98
  return letter === letter.toLowerCase() ? 0.6 : 0.75
}

function plain(text: string, size: number, fill: Ink): Drawing {
  const width = size * total([...text].map(emsOf))
  const height = size * 1.1
  return { width, height, shapes: [{ text, x: width / 2, y: height / 2, size, fill }] }
}

function fraction(text: string, size: number, fill: Ink): Drawing {
  const [top, bottom] = text.split('/').map((term) => plain(term, size, fill)) as [Drawing, Drawing]
  const reach = Math.max(top.width, bottom.width) / 2 + 1.5
  return aroundMiddle(2 * reach + 2, size * 2.3, [
    centred(top, 0, -size * 0.6),
    stroked(line([-reach, 0], [reach, 0]), fill, size / 10),
    centred(bottom, 0, size * 0.6),
  ])
}

function power(text: string, size: number, fill: Ink): Drawing {
  const digits = [...text].map((digit) => RAISED.indexOf(digit)).join('')
  return { ...plain(digits, size * 0.62, fill), height: size * 1.3 }
}

/** One line of text, with its fractions stacked and its powers raised. */
export function label(text: string, size = 18, fill: Ink = 'ink'): Drawing {
  const pieces = text.split(SPECIAL).flatMap((piece, index) => {
    if (index % 2 === 0) return piece.trim() ? [plain(piece.trim(), size, fill)] : []
    return [(piece.includes('/') ? fraction : power)(piece, size * 0.9, fill)]
  })
  return beside(pieces, text.includes('/') ? size / 5 : 0)
}

/** A label on a rounded card. What is asked for is always on yellow. */
export function tag(text: string, size = 18, fill: Ink = 'yellow'): Drawing {
  const words = label(text, size)
  const height = words.height + size * 0.3
  const width = Math.max(size * 1.4, words.width + size * 0.6)
  return within(words, width, height, outlined(box(0, 0, width, height, size * 0.4), fill))
}

/** A number, or the "?" that stands for one. */
export const amount = (text: string, size = 18): Drawing => (text === '?' ? tag : label)(text, size)

/** A screen reader would say nothing for a lone "?". */
export const spoken = (text: string): string => text.replace(/\?/g, 'interrogação')
