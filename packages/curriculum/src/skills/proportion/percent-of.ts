import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import { form, range } from '../../forms.ts'
import { whole } from '../../writing.ts'
import { mixedUp, worked } from '../adding/working.ts'
import { PEOPLE, type Person } from '../people.ts'

export interface Share {
  rate: number
  all: number
}

export const partOf = ({ rate, all }: Share): number => (rate * all) / 100

export const USUAL: Record<number, { name: string; top: number; bottom: number }> = {
  10: { name: 'a décima parte', top: 1, bottom: 10 },
  25: { name: 'a quarta parte', top: 1, bottom: 4 },
  50: { name: 'a metade', top: 1, bottom: 2 },
  75: { name: 'três quartos', top: 3, bottom: 4 },
  100: { name: 'o inteiro', top: 1, bottom: 1 },
}

/** The largest easy percentage that this one is made of. */
export const pieceOf = (rate: number): number =>
  [50, 25, 10, 5].find((easy) => rate % easy === 0) ?? 1

function steps({ rate, all }: Share): string[] {
  const piece = pieceOf(rate)
  const each = partOf({ rate: piece, all })
  if (rate === 100)
    return ['100% é o inteiro, sem tirar nada.', `100% de ${whole(all)} = ${whole(all)}.`]
  const name = USUAL[piece]?.name ?? (piece === 5 ? 'a metade de 10%' : 'a centésima parte')
  const first =
    piece === 5
      ? `10% de ${whole(all)} = ${whole(2 * each)}, e 5% é a metade disso: ${whole(each)}.`
      : `${piece}% é ${name}: ${worked(all, '÷', 100 / piece)}.`
  return [
    first,
    rate === piece
      ? `Então ${rate}% de ${whole(all)} = ${whole(each)}.`
      : `${rate}% são ${rate / piece} vezes ${piece}%: ${worked(rate / piece, '×', each)}.`,
  ]
}

export const shareBar = ({ rate, all }: Share) =>
  bars({
    rows: [
      {
        parts: [
          { size: rate, label: whole(partOf({ rate, all })) },
          ...(rate < 100
            ? [{ size: 100 - rate, label: whole(all - partOf({ rate, all })), hollow: true }]
            : []),
        ],
        total: whole(all),
      },
    ],
  })

const AS_UNITS = 'Usou a porcentagem como se fosse uma quantidade.'
const OTHER = 'Calculou outra porcentagem.'

export function percentOf(share: Share): Draft {
  const { rate, all } = share
  const answer = partOf(share)
  const near =
    rate in USUAL
      ? [50, 25, 10, 75, 20, 5]
      : [pieceOf(rate), rate + 10, rate - 10, 2 * rate, rate / 2]
  return {
    answer,
    mistakes: [
      rate < 100 && [all - answer, 'Achou o que sobra, e não a parte pedida.'],
      [all / rate, 'Dividiu pelo número da porcentagem.'],
      all > rate && [all - rate, AS_UNITS],
      [rate, AS_UNITS],
      ...near.map((other) => other > 0 && ([partOf({ rate: other, all }), OTHER] as const)),
      [answer * 10, 'Errou ao dividir por dez ou por cem.'],
    ],
    explanation: steps(share),
    hint: shareBar(share),
  }
}

/** What is left after a discount, or what a rise comes to. */
export function changedBy(share: Share, sign: '+' | '−'): Draft {
  const { rate, all } = share
  const [part, way] = [partOf(share), sign === '+' ? 1 : -1]
  return {
    answer: all + way * part,
    mistakes: [
      [part, 'Achou a porcentagem e parou antes da última conta.'],
      [all + way * rate, AS_UNITS],
      [all - way * part, mixedUp(sign === '+' ? '−' : '+', sign)],
      ...[10, 2 * rate, rate / 2, rate + 10, 50].map(
        (other) => other < 100 && ([all + way * partOf({ rate: other, all }), OTHER] as const),
      ),
    ],
    explanation: [
      ...steps(share),
      `${sign === '+' ? 'Some ao' : 'Tire do'} valor inicial: ${worked(all, sign, part)}.`,
    ],
    hint: sign === '−' ? shareBar(share) : undefined,
  }
}

export interface Story {
  /** The least and the most that its whole may be. */
  size: [number, number]
  solve(share: Share): Draft
  tell(who: Person, rate: string, all: string): string
}

const less = (share: Share): Draft => changedBy(share, '−')

// biome-ignore format: one story a line
export const PARTS: Story[] = [
  { size: [100, 800], solve: percentOf, tell: (_, rate, all) => `Uma escola tem ${all} alunos, e ${rate} deles vão de ônibus. Quantos alunos vão de ônibus?` },
  { size: [20, 200], solve: percentOf, tell: ({ name }, rate, all) => `${name} ganhou ${all} reais e pôs ${rate} no cofrinho. Quantos reais guardou?` },
  { size: [60, 300], solve: percentOf, tell: (_, rate, all) => `Um tênis de ${all} reais está com ${rate} de desconto. De quantos reais é o desconto?` },
  { size: [40, 600], solve: percentOf, tell: (_, rate, all) => `Um mutirão plantou ${all} mudas, e ${rate} eram de ipê. Quantas mudas eram de ipê?` },
]
// biome-ignore format: one story a line
export const DISCOUNTS: Story[] = [
  { size: [60, 200], solve: less, tell: ({ name }, rate, all) => `Uma mochila custa ${all} reais, mas ${name} conseguiu ${rate} de desconto. Quantos reais vai pagar?` },
  { size: [400, 900], solve: less, tell: (_, rate, all) => `Numa liquidação, uma bicicleta de ${all} reais ficou ${rate} mais barata. Quantos reais ela custa agora?` },
  { size: [80, 300], solve: less, tell: ({ name }, rate, all) => `${name} leu ${rate} de um livro de ${all} páginas. Quantas páginas faltam?` },
]

export const stories = (rate: readonly number[], story: Story[]) =>
  form(
    { rate, all: range(20, 900, 20), who: PEOPLE, story },
    (d) => ({ ...d.story.solve(d), text: d.story.tell(d.who, `${d.rate}%`, whole(d.all)) }),
    (d) => d.all !== 100 && d.all >= d.story.size[0] && d.all <= d.story.size[1],
  )

export const bare = (share: Share): Draft => ({
  ...percentOf(share),
  sum: `${share.rate}% de ${whole(share.all)} = ?`,
})
