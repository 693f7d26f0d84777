import type { Draft } from '../../draft.ts'
import { mixedUp } from '../adding/working.ts'
import { answered, eitherSide, ONE, REAIS, type Slip } from './notation.ts'

const NOTES = [2, 5, 10, 20, 50, 100, 200].map((reais) => reais * ONE)
export const price = REAIS.write

/** The least note that pays for it with something left. */
export const noteFor = (cost: number): number => NOTES.find((note) => note > cost) as number

/** The change from that note. `first` finds the cost, and `wrongCosts` are the slips in doing so. */
export function changeFor(cost: number, first: string | false, wrongCosts: Slip[]): Draft {
  const note = noteFor(cost)
  const [change, round] = [note - cost, Math.ceil(cost / ONE) * ONE]
  return {
    ...answered(
      change,
      [
        round > cost && [
          change + ONE,
          'Completou os centavos e esqueceu que eles fecham mais um real.',
        ],
        [cost, 'Respondeu com o valor da compra, e não com o troco.'],
        ...wrongCosts.map((slip): Slip => slip && [note - slip[0], slip[1]]),
        [note - round + (cost % ONE), 'Repetiu os centavos do preço no troco.'],
        [note - round, 'Esqueceu os centavos.'],
        [change - ONE, 'Errou uma troca entre as ordens.'],
        ...eitherSide(change, 100, 'Errou uma troca entre as ordens.'),
        [note + cost, mixedUp('+', '−')],
      ],
      REAIS,
    ),
    explanation: [
      first,
      cost < round && round < note
        ? `De ${price(cost)} até ${price(round)} vão ${price(round - cost)}. Daí até ${price(note)}, mais ${price(note - round)}.`
        : `Conte de ${price(cost)} até ${price(note)}.`,
      `O troco é ${price(note)} − ${price(cost)} = ${price(change)}.`,
    ],
  }
}
