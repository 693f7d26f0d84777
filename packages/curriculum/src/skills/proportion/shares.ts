import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import { fraction, oneTo, whole } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { INVERTED, wrong } from '../fractions/terms.ts'
import { friendOf, type Person } from '../people.ts'

/** Two shares made of `own` and `other` equal parts. The question is about the first. */
export interface Split {
  own: number
  other: number
  each: number
}

export type Names = readonly [own: string, other: string]

export const namesOf = (who: Person): Names => [who.name, friendOf(who).name]
export const totalOf = ({ own, other, each }: Split): number => (own + other) * each

export const splitBars = ({ own, other }: Omit<Split, 'each'>, names: Names, label?: string) =>
  bars({
    rows: [own, other].map((count, row) => ({
      name: names[row],
      parts: oneTo(count).map(() => ({ size: 1, label })),
    })),
  })

export const THE_OTHER = 'Respondeu com a parte do outro.'
export const HALVED = 'Repartiu em duas partes iguais.'
const PARTS = 'Errou o número de partes iguais.'

export function shareOf(split: Split, names: Names): Draft {
  const { own, other, each } = split
  const [all, answer, most] = [totalOf(split), own * each, Math.max(own, other)]
  return {
    answer,
    mistakes: [
      [other * each, THE_OTHER],
      [all / 2, HALVED],
      [each, 'Achou uma parte só e parou.'],
      [
        own === most ? all - all / most : all / most,
        'Dividiu o total pelas partes de um só, sem somar as dos dois.',
      ],
      [answer + own, 'Errou a tabuada.'],
      [answer - own, 'Errou a tabuada.'],
      [answer + each, PARTS],
      [answer - 2 * own, 'Errou a tabuada.'],
      [answer + 2 * own, 'Errou a tabuada.'],
    ],
    explanation: [
      `Desenhe as partes iguais: ${own} para ${names[0]} e ${other} para ${names[1]}. São ${own + other} ao todo.`,
      `Cada parte vale ${worked(all, '÷', own + other)}.`,
      `Para ${names[0]}: ${own > 1 ? worked(own, '×', each) : `uma parte, ${whole(each)}`}.`,
    ],
    hint: splitBars(split, names, whole(each)),
  }
}

export function fractionOfAll({ own, other }: Omit<Split, 'each'>, names: Names): Draft {
  const all = own + other
  return {
    input: 'fraction',
    answer: fraction(own, all),
    mistakes: [
      wrong(
        Math.min(own, other),
        Math.max(own, other),
        'Comparou uma parte com a outra, e não com o todo.',
      ),
      wrong(other, all, THE_OTHER),
      wrong(1, 2, HALVED),
      wrong(own, all + 1, PARTS),
      wrong(own + 1, all + 1, PARTS),
      wrong(all, own, INVERTED),
      wrong(own, all + 2, PARTS),
    ],
    explanation: [
      `Desenhe as partes iguais: ${own} para ${names[0]} e ${other} para ${names[1]}.`,
      `O todo tem ${worked(own, '+', other)} partes, então a fração é ${fraction(own, all)}.`,
    ],
    hint: splitBars({ own, other }, names),
  }
}

/** What two children have between them. */
export const GOODS = [
  { got: 'juntaram', many: 'figurinhas', ask: 'Quantas', of: 'das figurinhas' },
  { got: 'colheram', many: 'goiabas', ask: 'Quantas', of: 'das goiabas' },
  { got: 'fizeram', many: 'pontos', ask: 'Quantos', of: 'dos pontos' },
  { got: 'guardaram', many: 'reais', ask: 'Quantos', of: 'do dinheiro' },
  { got: 'recolheram', many: 'latinhas', ask: 'Quantas', of: 'das latinhas' },
] as const

export type Goods = (typeof GOODS)[number]

/** `relation` says how the first one's share stands to the second's, and the question is about `asked`. */
export const between = (
  [one, other]: Names,
  goods: Goods,
  all: number,
  relation: string,
  asked: string,
): string =>
  `${one} e ${other} ${goods.got} ${all} ${goods.many} ao todo. ${one} tem ${relation} ${other}. ${goods.ask} ${goods.many} são de ${asked}?`
