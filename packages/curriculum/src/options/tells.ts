import { sizeOf } from '../reading.ts'

// What could give the answer away to a pupil who does not read the question.

export interface Option {
  text: string
  /** `NaN` for words. */
  size: number
  /** Its digits, read as one whole number. */
  digits: number
  /** How often it is the answer in this level. */
  usual: number
}

const SMALL_DIVISORS = [2, 5, 10, 100]
export const LOOKS = 8

export const optionOf = (text: string, usual: (text: string, size: number) => number): Option => {
  const size = sizeOf(text)
  return { text, size, digits: Number(text.replace(/\D/g, '')), usual: usual(text, size) }
}

function sharedLetters(one: string, other: string): number {
  let shared = 0
  for (const letter of one) if (other.includes(letter)) shared += 1
  return shared
}

function looksOf(own: Option, set: Option[]): number[] {
  let [nearest, lean, letters, endings, roundness] = [Number.POSITIVE_INFINITY, 0, 0, 0, 0]
  for (const other of set) {
    if (other === own) continue
    const gap = other.size - own.size || 0
    nearest = Math.min(nearest, Math.abs(gap))
    lean += gap
    letters += sharedLetters(own.text, other.text)
    if (own.digits % 10 === other.digits % 10) endings += 1
  }
  for (const divisor of SMALL_DIVISORS) if (own.digits % divisor === 0) roundness += 1
  const { size, text, usual } = own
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
  const tells: number[] = []
  for (let look = 0; look < LOOKS; look += 1) {
    const own = looks[0]?.[look] as number
    let [below, level] = [0, 0]
    for (const other of looks) {
      if ((other[look] as number) < own) below += 1
      else if (other[look] === own) level += 1
    }
    for (let rank = 0; rank < ranks; rank += 1)
      tells.push((rank >= below && rank < below + level ? 1 / level : 0) - 1 / set.length)
  }
  return tells
}
