// Whole numbers from 0, end to end, in base 32. A number's last digit has an alphabet of its own, so
// nothing need separate them and a small one takes one letter.

const LAST = '0123456789abcdefghijklmnopqrstuv'
const EARLIER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZwxyz_-'
const BASE = 32
const NUMBER = /[A-Zw-z_-]{0,4}[0-9a-v]/g

export const LARGEST = 0x1ff_ffff

function written(value: number, digits = LAST): string {
  const earlier = value < BASE ? '' : written(Math.floor(value / BASE), EARLIER)
  return earlier + digits.charAt(value % BASE)
}

export const writeNumbers = (values: readonly number[]): string =>
  values.map((value) => written(value)).join('')

/** It passes over what is no number. */
export const readNumbers = (text: string): number[] =>
  (text.match(NUMBER) ?? []).map((digits) =>
    [...digits].reduce(
      (value, digit) => value * BASE + Math.max(LAST.indexOf(digit), EARLIER.indexOf(digit)),
      0,
    ),
  )

/** 0, −1, 1, −2 and so on become 0, 1, 2, 3. */
export const unsigned = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value)

export const signed = (value: number): number => (value % 2 === 1 ? -(value + 1) / 2 : value / 2)
