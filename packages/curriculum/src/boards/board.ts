import type { Figure } from '../figures/drawing.ts'
import type { Point } from '../figures/shapes.ts'

export type Shortcut = 'arrowleft' | 'arrowright' | 'arrowup' | 'arrowdown' | ' ' | 'backspace'

/** A button beside a board. */
export interface BoardKey {
  /** For a screen reader. It is the same after every press. */
  name: string
  /** Without one, it shows its shortcut's arrow. */
  label?: string | Figure
  /** A board that leaves the arrows free has its keys walked with them. */
  shortcut?: Shortcut
  /** The entry after it is pressed. */
  entry: string
}

/**
 * A figure that the pupil changes until it shows her answer. An entry is the text of what she has
 * done so far, and every answer is an entry too.
 */
export interface Board {
  start: string
  /** Its drawing keeps one size. Its text alternative says what she has done so far. */
  figure(entry: string): Figure
  /** The answer that any text gives, always written the same way. Nothing, while it gives none. */
  read(entry: string): string | undefined
  /** They reach every answer, for a pupil with no pointer. */
  keys(entry: string): BoardKey[]
  /**
   * While a finger is down, from the entry at that moment. Points are in the drawing's units.
   * `latest` is what its last move gave, for a board that counts turns.
   */
  drag?(entry: string, from: Point, to: Point, latest?: string): string
  /** What to do, in one short line under the figure. */
  help: string
  /** The same for a worksheet, where the question leaves it unsaid. */
  withPencil?: string
  /** What a worksheet gives her to draw on, where the start has something that she would have to rub out. */
  blank?: Figure
}

export const ARROWS = [
  { shortcut: 'arrowleft', name: 'Para a esquerda', step: [-1, 0] },
  { shortcut: 'arrowright', name: 'Para a direita', step: [1, 0] },
  { shortcut: 'arrowup', name: 'Para cima', step: [0, -1] },
  { shortcut: 'arrowdown', name: 'Para baixo', step: [0, 1] },
] as const

/** The nearest whole number from `least` to `most`. */
export const snapped = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.round(value)))
