import type { Draft } from '../../draft.ts'
import { array } from '../../figures/array.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { inSteps } from '../adding/steps.ts'
import { tell } from '../adding/telling.ts'
import { mixedUp, worked } from '../adding/working.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import {
  allPairs,
  begunTree,
  grid,
  lists,
  MENUS,
  type Menu,
  offer,
  oneFewer,
  rule,
} from './choices.ts'
import { quotientSlips } from './quotients.ts'

type Counts = { menu: Menu; a: number; b: number }

function allTriples({ menu, a, b, c }: Counts & { c: number }): Draft {
  const [first] = menu.choices
  return {
    ...inSteps(
      `${offer(menu, [a, b, c])} ${menu.asks} dá para montar?`,
      [
        [`Escolha ${first.one} e combine as outras duas listas`, b, '×', c],
        [`Isso se repete ${a} vezes, pois são ${a} ${first.many}`, a, '×', b * c],
      ],
      [
        [a + b + c, mixedUp('+', '×')],
        [a * b + c, 'Somou a última escolha em vez de multiplicar.'],
        [(a + 1) * b * c, 'Contou um grupo a mais.'],
        [(a - 1) * b * c, 'Deixou uma das opções de fora.'],
        [a * b, 'Deixou a última escolha de fora.'],
        [a * b * (c + 1), 'Contou um grupo a mais.'],
      ],
    ),
    figure: begunTree(menu, [a, b, c]),
  }
}

function missingCount({ menu, a, b }: Counts): Draft {
  const [first, second] = menu.choices
  return {
    text: `${rule(menu, 2)} Com ${a} ${first.many}, dá para fazer ${a * b} combinações. Qual é o número de ${second.many}?`,
    answer: b,
    mistakes: [...quotientSlips(a * b, a), [a * a * b, mixedUp('×', '÷')]],
    explanation: [
      `Numa tabela, as ${a * b} combinações ficam em ${a} linhas iguais.`,
      `O número de ${second.many} é o de colunas: ${worked(a * b, '÷', a)}.`,
    ],
  }
}

type TwoPicks = readonly [repeats: boolean, words: string]

// biome-ignore format: one story a line
const TWO_PICKS: TwoPicks[] = [
  [true, 'O cadeado de {Ana} tem senha de dois algarismos, cada um de 1 a {a}. Eles podem ser iguais. Quantas senhas são possíveis?'],
  [false, '{Ana} tem cartões numerados de 1 a {a}, um de cada. Quantos números de dois algarismos pode formar com eles?'],
  [false, '{a} crianças disputam uma corrida, sem empate. De quantos jeitos as medalhas de ouro e de prata podem ser distribuídas?'],
  [true, '{Ana} tem {a} cores para pintar a frente e o verso de um cartão, uma cor por lado. Pode repetir a cor. De quantos jeitos pode pintar?'],
  [false, 'Num grupo de {a} alunos, um será o líder e outro, o vice. De quantos jeitos dá para escolher os dois?'],
]

function twoPicks({
  story: [repeats, words],
  who,
  a,
}: {
  story: TwoPicks
  who: Person
  a: number
}): Draft {
  const b = repeats ? a : a - 1
  const names = oneTo(a).map(String)
  return {
    text: tell(words, who, { a }),
    answer: a * b,
    mistakes: [
      repeats
        ? [a * (a - 1), 'Esqueceu que pode repetir.']
        : [a * a, 'Repetiu o que não pode repetir.'],
      [a + b, mixedUp('+', '×')],
      [(a * (a - 1)) / 2, 'Esqueceu que a ordem faz diferença.'],
      [2 * a * b, 'Contou cada combinação duas vezes.'],
      [a * (a + 1), 'Contou um grupo a mais.'],
      [(a - 1) * (a - 1), 'Deixou uma das opções de fora.'],
    ],
    explanation: [
      `Há ${a} opções para a primeira escolha.`,
      repeats
        ? `Como pode repetir, há de novo ${a} para a segunda.`
        : `Como não pode repetir, restam ${b} para a segunda.`,
      `${worked(a, '×', b)}.`,
    ],
    hint: table({
      headings: 'both',
      rows: [
        ['', ...names],
        ...names.map((row) => [row, ...names.map((name) => (repeats || name !== row ? '•' : ''))]),
      ],
    }),
  }
}

const pairs = { menu: MENUS, a: range(3, 5), b: range(3, 5) }

export const questions = defineQuestions(
  'Peça a árvore de possibilidades só do primeiro galho e pergunte quantos galhos iguais a ele haverá. Com duas escolhas, compare a árvore com a tabela.',
  [
    {
      title: 'Duas escolhas: da tabela e da árvore à multiplicação',
      forms: [
        form(pairs, (one) => ({ ...allPairs(one), figure: grid(one.menu, [one.a, one.b]) })),
        form(pairs, (one) => ({ ...allPairs(one), figure: begunTree(one.menu, [one.a, one.b]) })),
        form({ menu: MENUS, a: range(6, 12), b: range(4, 9) }, (one) => ({
          ...allPairs(one),
          hint: array({ rows: one.a, columns: one.b, of: 'tile' }),
        })),
      ],
    },
    {
      title: 'Três escolhas seguidas',
      forms: [
        form(
          { menu: MENUS, a: range(2, 5), b: range(2, 3), c: range(2, 3) },
          allTriples,
          ({ a, b, c }) => a + b * c <= 9,
        ),
        // These would make a tree too tall to read.
        form({ ...pairs, c: [3] }, (one) => ({
          ...allTriples(one),
          figure: lists(one.menu, [one.a, one.b, one.c]),
        })),
      ],
    },
    {
      title: 'Descobrir ou tirar uma opção',
      forms: [
        form({ menu: MENUS, a: range(3, 8), b: range(3, 9) }, missingCount),
        form(pairs, oneFewer),
      ],
    },
    {
      title: 'Com e sem repetição',
      forms: [form({ story: TWO_PICKS, who, a: range(3, 7) }, twoPicks)],
    },
  ],
)
