import { sizeOf } from '../reading.ts'

// What could give the answer away to a pupil who does not read the question.
// This runs forty times for each question, so it keeps to plain loops.

export interface Option {
  text: string
  /** `NaN` for words. */
  size: number
  lastDigit: number
  roundness: number
  /** How often it is the answer in this level. */
  usual: number
}

const SMALL_DIVISORS = [2, 5, 10, 100]
/** The last is `usual`. */
export const LOOKS = 8

export function optionOf(text: string, usual: (text: string, size: number) => number): Option {
  const size = sizeOf(text)
  const digits = Number(text.replace(/\D/g, ''))
  let roundness = 0
  for (const divisor of SMALL_DIVISORS) if (digits % divisor === 0) roundness += 1
  return { text, size, lastDigit: digits % 10, roundness, usual: usual(text, size) }
}

function sharedLetters(one: string, other: string): number {
  let shared = 0
  for (let at = 0; at < one.length; at += 1) {
    const letter = one.charCodeAt(at)
    let place = 0
    while (place < other.length && other.charCodeAt(place) !== letter) place += 1
    if (place < other.length) shared += 1
  }
  return shared
}

function looksOf(own: Option, set: Option[]): number[] {
  const { size, text, lastDigit, roundness, usual } = own
  let nearest = Number.POSITIVE_INFINITY
  let lean = 0
  let letters = 0
  let endings = 0
  for (const other of set) {
    if (other === own) continue
    const gap = other.size - size || 0
    nearest = Math.min(nearest, Math.abs(gap))
    lean += gap
    letters += sharedLetters(text, other.text)
    if (lastDigit === other.lastDigit) endings += 1
  }
  return [
    size || 0,
    text.length,
    roundness,
    nearest,
    Math.abs(lean),
    letters / text.length,
    endings,
    usual,
  ]
}

/** For each look and each rank in it, how much likelier than chance that rank is the answer, which comes first. */
export function tellsOf(set: Option[], ranks: number): number[] {
  const looks = set.map((option) => looksOf(option, set))
  const tells: number[] = new Array(LOOKS * ranks).fill(-1 / set.length)
  for (let look = 0; look < LOOKS; look += 1) {
    const own = (looks[0] as number[])[look] as number
    let below = 0
    let level = 1
    for (let at = 1; at < looks.length; at += 1) {
      const other = (looks[at] as number[])[look] as number
      if (other < own) below += 1
      else if (other === own) level += 1
    }
    for (let rank = below; rank < below + level; rank += 1)
      tells[look * ranks + rank] = 1 / level - 1 / set.length
  }
  return tells
}
