// Numbers and words as Brazilians write them. `Intl` is not used, since engines differ in it.

/** In minutes. */
export const DAY = 24 * 60

export const whole = (value: number): string =>
  value < 1000 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, '.')

/** From a count of tenths, hundredths or thousandths, with every place kept: `fixed(250, 2)` is "2,50". */
export function fixed(count: number, places: number): string {
  // A mistake that no child could make is left as it is, and so is dropped as unreadable.
  if (!Number.isInteger(count) || count < 0 || places === 0) return whole(count)
  const digits = String(count).padStart(places + 1, '0')
  return `${whole(Number(digits.slice(0, -places)))},${digits.slice(-places)}`
}

/** The same with no zeros at the end: `decimal(250, 2)` is "2,5". */
export const decimal = (count: number, places: number): string =>
  places > 0 && count % 10 === 0 ? decimal(count / 10, places - 1) : fixed(count, places)

export const money = (cents: number): string => `R$ ${fixed(cents, 2)}`

export const percent = (value: number): string => `${value}%`

/** From the minutes since midnight: `time(425)` is "7:05". It goes round at the day's end. */
export function time(minutes: number): string {
  const ofDay = ((minutes % DAY) + DAY) % DAY
  return `${Math.floor(ofDay / 60)}:${String(ofDay % 60).padStart(2, '0')}`
}

export const fraction = (top: number, bottom: number): string => `${top}/${bottom}`

export const greatestDivisor = (one: number, other: number): number =>
  other === 0 ? one : greatestDivisor(other, one % other)

/** In lowest terms, and as a whole number where it is one. */
export function lowest(top: number, bottom: number): string {
  const divisor = greatestDivisor(top, bottom)
  return bottom === divisor ? whole(top / divisor) : fraction(top / divisor, bottom / divisor)
}

/** "1 figurinha", "3 figurinhas". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${whole(count)} ${count === 1 ? one : many}`

/** "2, 3 e 5". */
export const listed = (items: readonly (string | number)[]): string =>
  items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} e ${items[items.length - 1]}`

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

/** A loop, since `Array.from` takes ten times as long. */
export function oneTo(last: number): number[] {
  const numbers: number[] = []
  for (let number = 1; number <= last; number += 1) numbers.push(number)
  return numbers
}
