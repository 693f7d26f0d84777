import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { percent, whole } from '../../writing.ts'
import { worked } from '../adding/working.ts'
import { theWhole } from '../fractions/of-amount.ts'
import { PEOPLE, type Person } from '../people.ts'
import {
  bare,
  changedBy,
  DISCOUNTS,
  PARTS,
  partOf,
  percentOf,
  pieceOf,
  type Share,
  type Story,
  shareBar,
  stories,
} from './percent-of.ts'

const TENS = [20, 30, 40, 60, 70, 80]
const FIVES = [5, 15, 35, 45]
const more = (share: Share): Draft => changedBy(share, '+')

// biome-ignore format: one story a line
const RISES: Story[] = [
  { size: [80, 300], solve: more, tell: (_, rate, all) => `A conta de luz era de ${all} reais e subiu ${rate}. Para quantos reais ela foi?` },
  { size: [400, 900], solve: more, tell: (_, rate, all) => `Um fogão custa ${all} reais à vista. A prazo, o preço sobe ${rate}. Quantos reais custa a prazo?` },
]

function whatRate(share: Share, text: string): Draft {
  const { rate, all } = share
  const [part, piece] = [partOf(share), pieceOf(rate)]
  const each = partOf({ rate: piece, all })
  const GROUPS = 'Errou quantas vezes a parte menor cabe na maior.'
  return {
    text,
    input: 'percent',
    answer: percent(rate),
    mistakes: [
      [percent(part), 'Usou a quantidade como se fosse a porcentagem.'],
      [percent(100 - rate), 'Achou a porcentagem do que sobra.'],
      [percent(all - part), 'Subtraiu em vez de comparar com o todo.'],
      ...[10, -10, 5, -5, 20].map((by) => rate + by > 0 && ([percent(rate + by), GROUPS] as const)),
    ],
    explanation: [
      `Comece por uma porcentagem fácil: ${piece}% de ${all} = ${each}.`,
      `${worked(part, '÷', each)}, então são ${rate / piece} × ${piece}% = ${rate}%.`,
    ],
    hint: shareBar(share),
  }
}

// biome-ignore format: one story a line
const RATE_STORIES: ((who: Person, part: number, all: number) => string)[] = [
  ({ name }, part, all) => `${name} acertou ${part} de ${all} arremessos. Que porcentagem acertou?`,
  (_, part, all) => `Uma camiseta de ${all} reais teve ${part} reais de desconto. Que porcentagem foi descontada?`,
]

function wholeFrom({ rate, all, who }: Share & { who: Person }): Draft {
  const [part, piece] = [partOf({ rate, all }), pieceOf(rate)]
  const draft = theWhole({
    top: rate / piece,
    bottom: 100 / piece,
    each: partOf({ rate: piece, all }),
  })
  return {
    ...draft,
    text: `${who.name} já juntou ${whole(part)} reais, que são ${rate}% do preço de um jogo. Quantos reais custa o jogo?`,
    mistakes: [
      [part + 100 - rate, 'Somou a porcentagem que falta como se fossem reais.'],
      ...draft.mistakes.slice(0, 3),
      ...[-20, 20, -40, 40].map((by) => all > -by && ([all + by, 'Errou a divisão.'] as const)),
    ],
    explanation: [`Pense no preço em partes de ${piece}%.`, ...draft.explanation],
  }
}

export const questions = defineQuestions(
  'Monte com a turma uma tabela que parte de 100% e chega a 10%, 5% e 1%. Qualquer outra porcentagem sai de somas e dobros dessas linhas, sem regra de três.',
  [
    {
      title: 'A partir de 10%',
      forms: [
        form({ rate: TENS, all: range(20, 300, 10) }, bare, (d) => d.all !== 100),
        stories(TENS, PARTS),
      ],
    },
    {
      title: 'A partir de 5% e de 1%',
      forms: [
        form({ rate: FIVES, all: range(20, 400, 20) }, bare, (d) => d.all !== 100),
        stories(FIVES, PARTS),
        form({ rate: [2, 3, 4, 6, 8, 12], all: range(200, 900, 100) }, (d) => ({
          ...percentOf(d),
          text: `Um investimento de ${d.all} reais rendeu ${d.rate}% em um ano. Quantos reais ele rendeu?`,
        })),
      ],
    },
    {
      title: 'Descontos e aumentos',
      forms: [stories([5, 15, 20, 30, 40], DISCOUNTS), stories([5, 10, 15, 20, 30], RISES)],
    },
    {
      title: 'Achar a porcentagem ou o todo',
      forms: [
        form(
          {
            rate: [15, 20, 30, 35, 40, 60, 75],
            all: range(20, 80, 20),
            who: PEOPLE,
            story: RATE_STORIES,
          },
          (d) => whatRate(d, d.story(d.who, partOf(d), d.all)),
        ),
        form(
          { rate: [10, 20, 25, 30, 40, 60, 75], all: range(40, 240, 20), who: PEOPLE },
          wholeFrom,
          (d) => d.all !== 100,
        ),
      ],
    },
  ],
)
