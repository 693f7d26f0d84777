import { counted, money } from '../../writing.ts'
import { cash } from '../cash.ts'

/** In centavos, the greatest first. */
export const REAIS = [20000, 10000, 5000, 2000, 1000, 500, 200, 100]
export const CENTAVOS = [50, 25, 10, 5]
export const PIECES = [...REAIS, ...CENTAVOS]

/**
 * A short handful of `kinds`, the greatest first, that makes an amount. Nothing, if none does.
 * It gives a large piece back when the rest cannot be made, as with 6 reais in fives and twos.
 */
export function handfulOf(cents: number, kinds: readonly number[]): number[] | undefined {
  const [kind, ...smaller] = kinds
  if (cents === 0) return []
  if (!kind) return undefined
  const most = Math.floor(cents / kind)
  for (let count = most; count >= Math.max(0, most - 1); count -= 1) {
    const rest = handfulOf(cents - count * kind, smaller)
    if (rest) return [...Array(count).fill(kind), ...rest]
  }
  return undefined
}

/** As it is said: "1 real", "50 centavos", and otherwise "R$ 2,50". */
export function worth(cents: number): string {
  if (cents < 100) return counted(cents, 'centavo')
  return cents % 100 === 0 ? counted(cents / 100, 'real', 'reais') : money(cents)
}

/** "2 notas de 5 reais e 1 moeda de 1 real". */
export const spelledOut = (pieces: number[]): string =>
  cash({ pieces }).alt.toLowerCase().slice(0, -1)

export const kindOf = (piece: number): string => (piece > 100 ? 'nota' : 'moeda')
