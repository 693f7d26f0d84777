import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { inColumns } from './columns.ts'
import { inSteps } from './steps.ts'
import { areNearlyRound, estimated, planned, type Story, solved } from './sum-stories.ts'
import { tell } from './telling.ts'
import { INVERSE, resultOf } from './working.ts'

// biome-ignore format: one story a line
const DIRECT: Story[] = [
  ['join', 'A feira do livro teve {a} visitantes no sábado e {b} no domingo. Quantos foram ao todo?'],
  ['gain', 'A cooperativa tinha {a} sacas de café e recebeu {b}. Com quantas ficou?'],
  ['more', 'Um posto aplicou {a} vacinas em abril. Em maio, aplicou {b} a mais. Quantas aplicou em maio?'],
  ['loss', 'A cisterna tinha {a} litros de água, e a família usou {b}. Quantos litros restam?'],
  ['part', 'Dos {a} torcedores no estádio, {b} são do time visitante. Quantos são do time da casa?'],
  ['complete', 'A campanha quer juntar {a} agasalhos e já tem {b}. Quantos faltam?'],
  ['difference', 'Um projeto soltou {b} filhotes de tartaruga num ano e {a} no outro. Qual é a diferença?'],
]

// biome-ignore format: one story a line
const INDIRECT: Story[] = [
  ['smallerOne', 'Uma cidade tem {a} habitantes, {b} a mais que a vizinha. Quantos habitantes tem a vizinha?'],
  ['largerOne', 'Um agricultor colheu {a} laranjas neste mês, {b} a menos que no mês passado. Quantas colheu no mês passado?'],
  ['beforeGain', '{Ana} ganhou {b} pontos na última fase e terminou o jogo com {a}. Quantos tinha antes dessa fase?'],
  ['beforeLoss', 'Depois de gastar {b} reais no telhado, a escola ficou com {a}. Quantos reais tinha antes?'],
  ['howManyCame', 'O painel do caminhão marcava {b} km. No fim do mês, marcava {a} km. Quantos quilômetros ele rodou?'],
]

type Sign = '+' | '−'
type TwoSteps = readonly [words: string, first: Sign, found: string, second: Sign, asked: string]

// biome-ignore format: one story a line
const TWO_STEPS: TwoSteps[] = [
  ['A família de {Ana} tinha {a} reais. Comprou um fogão de {b} reais e uma mesa de {c}. Quantos reais sobraram?', '−', 'Depois do fogão', '−', 'Depois da mesa'],
  ['A caixa-d’água da escola tinha {a} litros. Foram gastos {b}, e depois entraram {c}. Quantos litros há agora?', '−', 'Depois do gasto', '+', 'Com a água que entrou'],
  ['O depósito tinha {a} cadernos. Chegaram {b}, e {c} foram para as escolas. Quantos há agora?', '+', 'Com os que chegaram', '−', 'Sem os que saíram'],
  ['{Ana} fez {a} pontos. {Davi} fez {b} a menos, mas depois ganhou um bônus de {c}. Com quantos pontos {Davi} terminou?', '−', 'Antes do bônus', '+', 'Com o bônus'],
]

type Told = { story: TwoSteps; who: Person; a: number; b: number; c: number }

function inTwoSteps({ story: [words, first, found, second, asked], who, a, b, c }: Told): Draft {
  return inSteps(
    tell(words, who, { a, b, c }),
    [
      [found, a, first, b],
      [asked, resultOf(a, first, b), second, c],
    ],
    [
      [resultOf(resultOf(a, INVERSE[first], b), second, c), 'Trocou a operação em uma das etapas.'],
      [a + b + c, 'Somou todos os números da história.'],
    ],
  )
}

const thousands = { who, x: range(1250, 5890), y: range(620, 3980) }

export const questions = defineQuestions(
  'Peça sempre três registros: um esquema de barras, uma estimativa com números redondos e a conta. No fim, a criança compara o resultado com a estimativa.',
  [
    {
      title: 'Uma conta, com milhares',
      forms: [
        form({ story: DIRECT, who, x: range(1200, 5800, 100), y: range(1000, 3000, 500) }, solved),
        form({ story: DIRECT, ...thousands }, (told) => solved(told, inColumns)),
      ],
    },
    {
      title: 'Estimar o resultado',
      forms: [
        form(
          { story: DIRECT, who, x: range(1700, 6300), y: range(1700, 3300) },
          estimated(1000),
          areNearlyRound(1000),
        ),
      ],
    },
    {
      title: 'Quando as palavras enganam',
      forms: [
        form({ story: INDIRECT, ...thousands }, (told) => solved(told, inColumns)),
        form({ story: INDIRECT, ...thousands }, planned),
      ],
    },
    {
      title: 'Problemas de duas etapas',
      forms: [
        form(
          {
            story: TWO_STEPS,
            who,
            a: range(2400, 5000, 50),
            b: range(615, 1395, 5),
            c: range(310, 890, 5),
          },
          inTwoSteps,
          ({ b, c }) => b !== c,
        ),
      ],
    },
  ],
)
