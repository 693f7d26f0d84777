import type { Figure } from '../../figures/drawing.ts'
import type { Thing } from '../../figures/nouns.ts'
import { worth } from '../../figures/shopping/pieces.ts'
import { wares } from '../../figures/shopping/wares.ts'

export interface Good {
  thing: Thing
  the: string
  /** What it may cost, in reais. */
  from: number
  to: number
}

/** Items hold a place in this list. */
export const GOODS: readonly Good[] = [
  { thing: 'ball', the: 'a bola', from: 14, to: 45 },
  { thing: 'car', the: 'o carrinho', from: 9, to: 38 },
  { thing: 'kite', the: 'a pipa', from: 4, to: 18 },
  { thing: 'flower', the: 'a flor', from: 4, to: 15 },
  { thing: 'balloon', the: 'o balão', from: 3, to: 14 },
  { thing: 'pencil', the: 'o lápis', from: 2, to: 5 },
  { thing: 'sweet', the: 'o brigadeiro', from: 2, to: 6 },
]

export const mayCost = ({ from, to }: Good, reais: number): boolean => from <= reais && reais <= to

/** Each with its price in centavos. */
export const forSale = (priced: [Good, number][], write = worth): Figure =>
  wares(priced.map(([{ thing }, cents]) => ({ thing, price: write(cents) })))
