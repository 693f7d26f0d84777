import type { Draft, DraftMistake } from '../../draft.ts'
import { type Balance, balance } from '../../figures/balance.ts'
import { counted } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { miscalculated } from '../slips.ts'

export const boxes = (count: number): Balance['left'] => Array(count).fill('?')

interface Pans {
  /** What a box weighs. */
  box: number
  /** How many boxes are left once those on both pans are taken away. */
  count: number
  /** Boxes on both pans. */
  common?: number
  /** The weight beside the boxes. */
  extra: number
}

/** Boxes and a weight against a heavier weight, solved by doing the same to both pans. */
export function weighed({ box, count, common = 0, extra }: Pans): Draft {
  const total = count * box + extra
  const shared: DraftMistake[] = [
    [count * box, 'Achou o peso de todas as caixas, e não o de uma.'],
    [(total + extra) / count, 'Tirou de um lado e pôs no outro.'],
    count > 1 && [count * box - count, 'Subtraiu em vez de dividir.'],
    [total / count, 'Tirou o peso de um lado só.'],
    [(count * box) / (count + common), 'Tirou as caixas de um lado só.'],
  ]
  return {
    text: `A balança está equilibrada, e os pesos estão em quilos. ${count + common > 1 ? 'As caixas são iguais. Quantos quilos tem cada uma?' : 'Quantos quilos tem a caixa?'}`,
    figure: balance({ left: [...boxes(count + common), extra], right: [...boxes(common), total] }),
    answer: box,
    mistakes: [...shared, ...miscalculated(box)],
    explanation: [
      common > 0 && `Tire ${counted(common, 'caixa')} de cada prato. O equilíbrio continua.`,
      `Tire ${counted(extra, 'quilo')} de cada prato: ${worked(total, '−', extra)}.`,
      count > 1
        ? `Ficam ${count} caixas. Divida os dois lados por ${count}: ${worked(count * box, '÷', count)}.`
        : `A caixa ficou sozinha e equilibra ${counted(box, 'quilo')}.`,
    ],
    hint: balance({ left: boxes(count), right: [count * box] }),
  }
}
