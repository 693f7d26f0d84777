import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { counted, greatestDivisor } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { PEOPLE, type Person } from '../people.ts'
import {
  between,
  fractionOfAll,
  GOODS,
  type Goods,
  HALVED,
  type Names,
  namesOf,
  type Split,
  shareOf,
  splitBars,
  THE_OTHER,
  totalOf,
} from './shares.ts'

interface Gap {
  least: number
  gap: number
  who: Person
  goods: Goods
  saysMore: boolean
  asksMore: boolean
}

function withGap({ least, gap, who, goods, saysMore, asksMore }: Gap): Draft {
  const [all, names, way] = [2 * least + gap, namesOf(who), asksMore ? 1 : -1]
  const [ahead, behind] = saysMore ? names : [names[1], names[0]]
  const answer = asksMore ? least + gap : least
  return {
    text: between(
      names,
      goods,
      all,
      `${gap} a ${saysMore ? 'mais' : 'menos'} que`,
      asksMore ? ahead : behind,
    ),
    answer,
    mistakes: [
      [all / 2 + way * gap, 'Repartiu ao meio e só depois usou a diferença inteira.'],
      [all - answer, THE_OTHER],
      [all / 2, HALVED],
      [all - gap, 'Tirou a diferença e esqueceu de repartir.'],
      [answer + way * gap, 'Usou a diferença duas vezes.'],
      [answer - 1, 'Errou a divisão.'],
      [answer + 1, 'Errou a divisão.'],
      [answer - 2, 'Errou a divisão.'],
    ],
    explanation: [
      `Separe o que ${ahead} tem a mais: ${worked(all, '−', gap)}.`,
      `O resto se reparte igualmente: ${worked(all - gap, '÷', 2)}. Essa é a parte de ${behind}.`,
      asksMore && `Devolva a diferença a ${ahead}: ${worked(least, '+', gap)}.`,
    ],
    hint: bars({
      rows: [
        { name: ahead, parts: [least, gap].map((size) => ({ size, label: `${size}` })) },
        { name: behind, parts: [{ size: least, label: `${least}` }] },
      ],
    }),
  }
}

interface Mix {
  /** The two kinds, as the explanation and the bars name them. */
  names: Names
  ask: 'Quantos são os' | 'Quantas são as'
  all: string
  askTotal: string
  ratio(own: number, other: number): string
  /** The first kind and the second, counted. */
  kinds: Names
}

// biome-ignore format: one story a line
const MIXES: Mix[] = [
  { names: ['meninas', 'meninos'], ask: 'Quantas são as', all: 'crianças', askTotal: 'quantas crianças há no coral', kinds: ['meninas', 'meninos'], ratio: (a, b) => `Num coral, há ${counted(a, 'menina')} para cada ${counted(b, 'menino')}.` },
  { names: ['azul', 'amarelo'], ask: 'Quantos são os', all: 'litros', askTotal: 'quantos litros de tinta verde dá para fazer', kinds: ['litros de azul', 'litros de amarelo'], ratio: (a, b) => `Uma tinta verde leva ${counted(a, 'litro')} de azul para cada ${counted(b, 'litro')} de amarelo.` },
  { names: ['vitórias', 'derrotas'], ask: 'Quantas são as', all: 'partidas', askTotal: 'quantas partidas o time jogou', kinds: ['vitórias', 'derrotas'], ratio: (a, b) => `Num time de vôlei, a razão entre vitórias e derrotas é de ${a} para ${b}.` },
  { names: ['mangueiras', 'goiabeiras'], ask: 'Quantas são as', all: 'árvores', askTotal: 'quantas árvores há no pomar', kinds: ['mangueiras', 'goiabeiras'], ratio: (a, b) => `Um pomar tem ${counted(a, 'mangueira')} para cada ${counted(b, 'goiabeira')}.` },
]

type Drawn = Split & { mix: Mix }

const inRatio = ({ mix, ...split }: Drawn): Draft => ({
  ...shareOf(split, mix.names),
  text: `${mix.ratio(split.own, split.other)} São ${totalOf(split)} ${mix.all} ao todo. ${mix.ask} ${mix.kinds[0]}?`,
})

/** What is known is the other share, or how far apart the two are. */
function fromAPart({ mix, byGap, ...split }: Drawn & { byGap: boolean }): Draft {
  const { own, other, each } = split
  const [known, all] = [byGap ? own - other : other, totalOf(split)]
  const given = byGap ? `${mix.kinds[0]} a mais que ${mix.kinds[1]}` : mix.kinds[1]
  return {
    text: `${mix.ratio(own, other)} Se são ${known * each} ${given}, ${mix.askTotal}?`,
    answer: all,
    mistakes: [
      [own * each, 'Achou uma das partes, e não o total.'],
      [known * each * (own + other), 'Tratou várias partes como se fossem uma só.'],
      [known * each + own + other, 'Somou os números da razão à quantidade dada.'],
      [all + each, 'Errou o número de partes iguais.'],
      [2 * known * each, 'Tratou as duas partes como iguais.'],
      [all + own + other, 'Errou a tabuada.'],
      [all - own - other, 'Errou a tabuada.'],
      [all + 2 * each, 'Errou o número de partes iguais.'],
    ],
    explanation: [
      `Desenhe as partes iguais: ${own} para ${mix.names[0]} e ${other} para ${mix.names[1]}.`,
      `${byGap ? 'A diferença' : 'A quantidade dada'} é de ${counted(known, 'parte')}. Cada parte vale ${known > 1 ? worked(known * each, '÷', known) : each}.`,
      `O total tem ${own + other} partes: ${worked(own + other, '×', each)}.`,
    ],
    hint: splitBars(split, mix.names, `${each}`),
  }
}

const ratio = { own: range(1, 7), other: range(2, 5), mix: MIXES }
const isLowest = ({ own, other }: Omit<Split, 'each'>): boolean => greatestDivisor(own, other) === 1
const EITHER = [true, false]

export const questions = defineQuestions(
  'Peça duas barras para cada problema. "A mais" é um pedaço que sobra numa delas; "3 para cada 2" são cinco pedaços iguais. No fim, confiram o total e a relação.',
  [
    {
      title: 'Um tem alguns a mais que o outro',
      forms: [
        form(
          {
            least: range(8, 40),
            gap: range(4, 16, 2),
            who: PEOPLE,
            goods: GOODS,
            saysMore: EITHER,
            asksMore: EITHER,
          },
          withGap,
        ),
      ],
    },
    {
      title: 'Repartir numa razão',
      forms: [form({ ...ratio, each: range(3, 9) }, inRatio, isLowest)],
    },
    {
      title: 'Da razão entre as partes à fração do todo',
      forms: [
        form(
          ratio,
          (d) => ({
            ...fractionOfAll(d, d.mix.names),
            text: `${d.mix.ratio(d.own, d.other)} Que fração do total de ${d.mix.all} é de ${d.mix.names[0]}?`,
          }),
          isLowest,
        ),
      ],
    },
    {
      title: 'Do que se sabe de uma parte para o total',
      forms: [
        form(
          { ...ratio, each: range(3, 9), byGap: EITHER },
          fromAPart,
          (d) => isLowest(d) && (!d.byGap || d.own > d.other),
        ),
      ],
    },
  ],
)
