import type { Draft, DraftMistake } from '../../draft.ts'
import { counted, fraction } from '../../writing.ts'

const MISCOUNTED = 'Errou a contagem dos casos.'

const wrong = (top: number, bottom: number, cause: string): DraftMistake =>
  top > 0 && bottom > 1 && [fraction(top, bottom), cause]

/** A probability as a fraction. `found` says which cases serve. */
export const asFraction = (good: number, all: number, found: string): Draft => ({
  input: 'fraction',
  answer: fraction(good, all),
  mistakes: [
    wrong(good, all - good, 'Dividiu pelos casos que não servem, e não pelo total.'),
    wrong(all - good, all, 'Contou os casos que não servem.'),
    wrong(1, all, 'Contou um só dos casos que servem.'),
    wrong(1, 2, 'Achou que acontecer e não acontecer têm sempre a mesma chance.'),
    wrong(good + 1, all, MISCOUNTED),
    wrong(good, all + 1, MISCOUNTED),
    wrong(good - 1, all, MISCOUNTED),
    wrong(good, all + good, 'Contou duas vezes os casos que servem.'),
    wrong(good, all + 2, MISCOUNTED),
  ],
  explanation: [
    `Há ${all} resultados possíveis, todos com a mesma chance.`,
    found,
    `${counted(good, 'caso')} em ${all}: a probabilidade é ${fraction(good, all)}.`,
  ],
})
