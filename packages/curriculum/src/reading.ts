import { DAY, greatestDivisor } from './writing.ts'

/** A number as it was written. */
export interface Reading {
  top: bigint
  bottom: bigint
  writtenAs: 'decimal' | 'fraction' | 'lowest-fraction'
}

/** Far longer than any answer. */
export const LONGEST_ENTRY = 80

const WHOLE = String.raw`\d+|[1-9]\d{0,2}(?:[. ]\d{3})+`
const WITH_COMMA = new RegExp(`^(${WHOLE})?(?: ?, ?(\\d*))?$`)
const WITH_POINT = /^(\d*)\.(\d*)$/
const FRACTION = new RegExp(`^(?:(\\d+) (?:e )?)?(\\d+) ?/ ?(${WHOLE})$`)
const TIME =
  /^(\d{1,2})(?: ?(?:h|horas?)| ?(?:[:h.,]|horas? e) ?(\d\d|\d(?= ?min))(?: ?(?:h|min|minutos?))?)?$/
const UNITS = /^r?\$ ?| ?(?:%|reais|real)$/g

const digitsOf = (written = ''): string => written.replace(/\D/g, '')

function fromParts(units?: string, places = ''): Reading | undefined {
  const digits = digitsOf(units) + places
  if (digits === '') return undefined
  return {
    top: BigInt(digits),
    bottom: BigInt(`1${'0'.repeat(places.length)}`),
    writtenAs: 'decimal',
  }
}

function fromFraction(units = '0', top = '', bottom = ''): Reading | undefined {
  const parts = BigInt(digitsOf(bottom))
  if (parts === 0n) return undefined
  const isProper = Number(units) === 0 || BigInt(top) < parts
  const isLowest = isProper && greatestDivisor(Number(top), Number(parts)) === 1
  return {
    top: BigInt(units) * parts + BigInt(top),
    bottom: parts,
    writtenAs: isLowest ? 'lowest-fraction' : 'fraction',
  }
}

/**
 * Every number that an entry can be, the usual reading first. Only one such as "1.250" has two,
 * since many keypads have a point and no comma.
 */
export function readingsOf(entry: string): Reading[] {
  if (entry.length > LONGEST_ENTRY) return []
  const written = entry.toLowerCase().replace(/\s+/g, ' ').trim().replace(UNITS, '')
  const [comma, point, parts] = [WITH_COMMA, WITH_POINT, FRACTION].map((way) => way.exec(written))
  return [
    comma && fromParts(comma[1], comma[2]),
    point && fromParts(point[1], point[2]),
    parts && fromFraction(parts[1], parts[2], parts[3]),
  ].filter((reading): reading is Reading => Boolean(reading))
}

/** Minutes since midnight, of "7:05", "07:05", "7h05" or "7h". A keypad's point or comma stands for the colon. */
export function minutesOf(entry: string): number | undefined {
  const [, hours, minutes = '0'] = TIME.exec(entry.toLowerCase().trim()) ?? []
  const total = Number(hours) * 60 + Number(minutes)
  return Number(minutes) < 60 && total <= DAY ? total % DAY : undefined
}

export const isSameNumber = (one: Reading, other: Reading): boolean =>
  one.top * other.bottom === other.top * one.bottom

/** For sorting a question's own values. It is `NaN` for what is no number. */
export function sizeOf(value: string): number {
  // Most are whole, or are words.
  if (/^\d+$/.test(value)) return Number(value)
  if (!/\d/.test(value)) return Number.NaN
  if (value.includes(':')) return minutesOf(value) ?? Number.NaN
  const [reading] = readingsOf(value)
  return reading ? Number(reading.top) / Number(reading.bottom) : Number.NaN
}
