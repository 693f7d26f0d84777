import type { Draft, DraftMistake } from '../../draft.ts'
import { decimal, whole } from '../../writing.ts'

export interface Conversion {
  large: string
  small: string
  /** How many of the small unit are in the large one. */
  rate: number
}

const conversion = (large: string, small: string, rate: number): Conversion => ({
  large,
  small,
  rate,
})

export const KM = conversion('km', 'm', 1000)
export const M = conversion('m', 'cm', 100)
export const CM = conversion('cm', 'mm', 10)
export const TONNE = conversion('t', 'kg', 1000)
export const KG = conversion('kg', 'g', 1000)
export const G = conversion('g', 'mg', 1000)
export const L = conversion('L', 'mL', 1000)
export const HOUR = conversion('h', 'min', 60)
export const MINUTE = conversion('min', 's', 60)

const PLACES = 4

/** Any amount of up to four decimal places. */
export const written = (amount: number): string =>
  decimal(Math.round(amount * 10 ** PLACES), PLACES)

export const rateOf = ({ large, small, rate }: Conversion): string =>
  `1 ${large} tem ${whole(rate)} ${small}.`

/** "1 kg tem 1.000 g: 2,5 kg são 2.500 g." */
export const toSmall = (units: Conversion, amount: number): string =>
  `${rateOf(units).slice(0, -1)}${amount === 1 ? '' : `: ${written(amount)} ${units.large} são ${written(amount * units.rate)} ${units.small}`}.`

export const WRONG_RATE = 'Errou quantas vezes uma unidade cabe na outra.'
export const UNCONVERTED = 'Não passou para a mesma unidade.'
export const STOPPED = 'Parou antes do fim do problema.'
export const WRONG_WAY = 'Trocou a operação.'

export type Slip = readonly [amount: number, cause: string] | false

const isWritable = (amount: number, places: number): boolean =>
  amount > 0 && Math.abs(amount * 10 ** places - Math.round(amount * 10 ** places)) < 1e-6

/**
 * An answer in a unit, with a problem's own mistakes and then those of any conversion.
 * A whole answer gets whole mistakes, unless the question is one of `decimals`.
 */
export function measured(
  amount: number,
  unit: string,
  slips: Slip[],
  decimals = false,
): Pick<Draft, 'sum' | 'input' | 'answer' | 'mistakes'> {
  const near = 10 ** Math.floor(Math.log10(amount / 2 + 0.01))
  const all: Slip[] = [
    ...slips,
    [amount * 10, WRONG_RATE],
    [amount / 10, WRONG_RATE],
    [amount + Math.max(near, decimals ? 0 : 1), 'Errou o cálculo.'],
    [amount - Math.max(near, decimals ? 0 : 1), 'Errou o cálculo.'],
    [amount * 2, 'Errou o cálculo.'],
  ]
  return {
    sum: unit ? `? ${unit}` : undefined,
    input: decimals ? 'decimal' : 'whole',
    answer: written(amount),
    mistakes: all.map(
      (slip): DraftMistake =>
        slip && isWritable(slip[0], decimals ? PLACES : 0) && [written(slip[0]), slip[1]],
    ),
  }
}
