import { excerptOf, LeftOut, type Note } from '../found.ts'
import { text } from '../text.ts'
import { brazilian } from '../writing.ts'

// Moodle stores a number as a program does, with a point before its decimals.

const STORED = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i
const LONGEST = 40

/** A file that was written by hand may have a comma instead. */
export function storedNumber(written: string): number {
  const stored = written.trim().replace(',', '.')
  if (stored.length > LONGEST || !STORED.test(stored) || !Number.isFinite(Number(stored)))
    throw new LeftOut(text.notANumber(excerptOf(written)))
  return Number(stored)
}

export function answerNumber(written: string, note: Note): string {
  const read = brazilian(storedNumber(written))
  if (/^-?[1-9]\d{0,2}\.\d{3}$/.test(written.trim())) note(text.pointAsComma(written.trim(), read))
  return read
}

/** "1.5..2" as its middle, and how far its ends are. */
export function middleOf(least: string, most: string): { answer: string; tolerance: string } {
  const [low, high] = [storedNumber(least), storedNumber(most)]
  const places = Math.max(...[low, high].map((end) => brazilian(end).split(',')[1]?.length ?? 0))
  const exact = (value: number): string => String(Number(value.toFixed(Math.min(places + 1, 20))))
  return { answer: exact((low + high) / 2), tolerance: exact(Math.abs(high - low) / 2) }
}
