import { listed, oneTo, whole } from '../../writing.ts'
import { worked } from '../adding/working.ts'

export const divisorsOf = (value: number): number[] => oneTo(value).filter((by) => value % by === 0)

/** The least divisor past 1, which is the number itself for a prime. */
export function leastFactor(value: number): number {
  for (let by = 2; by * by <= value; by += 1) if (value % by === 0) return by
  return value
}

export const isPrime = (value: number): boolean => value > 1 && leastFactor(value) === value

export const fromTo = (first: number, last: number): number[] =>
  oneTo(last - first + 1).map((place) => first + place - 1)

/** "24 ÷ 6 = 4, sem resto", or "25 ÷ 6 dá 4 e sobra 1". */
export function dividing(value: number, by: number): string {
  const rest = value % by
  if (rest === 0) return `${worked(value, '÷', by)}, sem resto`
  return `${whole(value)} ÷ ${by} dá ${(value - rest) / by} e ${rest === 1 ? 'sobra' : 'sobram'} ${rest}`
}

/** "1 × 12, 2 × 6 e 3 × 4". */
export const pairsOf = (value: number): string =>
  listed(
    divisorsOf(value)
      .filter((by) => by * by <= value)
      .map((by) => `${by} × ${value / by}`),
  )

export const multiplesUpTo = (last: number, of: number): string =>
  oneTo(last / of)
    .map((times) => times * of)
    .join(', ')
