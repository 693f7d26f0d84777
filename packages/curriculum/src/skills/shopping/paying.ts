import { payBoard } from '../../boards/pay.ts'
import type { Draft } from '../../draft.ts'
import { cash } from '../../figures/cash.ts'
import type { Figure } from '../../figures/drawing.ts'
import { handfulOf, spelledOut, worth } from '../../figures/shopping/pieces.ts'
import { money } from '../../writing.ts'

/** In centavos, and the mistake that gives them. */
export type Slip = readonly [cents: number, cause: string]

export const inMoney = (slips: Slip[]): Draft['mistakes'] =>
  slips.map(([cents, cause]) => cents > 0 && [money(cents), cause])

/** Whether a child can make it with a few taps. */
export const isHandy = (cents: number, kinds: readonly number[], most = 4): boolean =>
  cents > 0 && (handfulOf(cents, kinds)?.length ?? Number.POSITIVE_INFINITY) <= most

/** `first` finds the amount, where the question does not give it. */
export function paying(
  above: Figure,
  kinds: readonly number[],
  cents: number,
  first: string[],
  slips: Slip[] = [],
): Draft {
  const pieces = handfulOf(cents, kinds) ?? []
  const least = Math.min(...kinds)
  return {
    board: payBoard(above, kinds),
    answer: money(cents),
    mistakes: inMoney([
      ...slips,
      [cents + least, 'Pôs dinheiro a mais.'],
      [cents - least, 'Parou antes de completar o valor.'],
    ]),
    explanation: [...first, `Um jeito de formar ${worth(cents)}: ${spelledOut(pieces)}.`],
    hint: cash({ pieces }),
  }
}
