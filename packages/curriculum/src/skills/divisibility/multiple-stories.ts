import type { Draft } from '../../draft.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed } from '../../writing.ts'
import { PEOPLE, type Person } from '../people.ts'
import {
  commonDivisor,
  commonMultiple,
  leastMultiple,
  nearestMultiple,
  type Pair,
  pairFrom,
  shareNothing,
} from './common.ts'
import { divisorsOf, fromTo, pairsOf } from './factors.ts'

type Telling = (who: Person, a: number, b: number) => string

// biome-ignore format: one story a line
const PACKED: { after: boolean; tell: Telling }[] = [
  { after: true, tell: ({ name }, size, n) => `Os copos só são vendidos em pacotes de ${size}. ${name} precisa de ${n} copos. Quantos copos terá de levar, no mínimo?` },
  { after: true, tell: (_, size, n) => `Num tabuleiro numerado, um peão sai do zero e pula de ${size} em ${size} casas. Qual é a primeira casa em que ele pisa depois da casa ${n}?` },
  { after: false, tell: (_, size, n) => `Uma gincana terá só equipes completas de ${size}. Há ${n} inscritos. Quantos podem participar, no máximo?` },
  { after: false, tell: ({ name }, size, n) => `Cada ficha da festa junina custa ${size} reais. ${name} tem ${n} reais. Quantos reais pode gastar em fichas, no máximo?` },
]

// biome-ignore format: one story a line
const GROUPED: ((all: number, low: number, high: number) => string)[] = [
  (all, low, high) => `${all} alunos vão formar grupos iguais, sem sobrar ninguém. Cada grupo deve ter mais de ${low} e menos de ${high} alunos. Quantos terá cada um?`,
  (all, low, high) => `${all} mudas serão plantadas em fileiras iguais, sem sobrar nenhuma. Cada fileira deve ter mais de ${low} e menos de ${high} mudas. Quantas terá cada uma?`,
]

interface Grouping {
  size: number
  groups: number
  below: number
  above: number
}

const sizesOf = ({ size, below, above }: Grouping): number[] =>
  fromTo(size - below + 1, size + above - 1)

function grouped(grouping: Grouping & { story: (typeof GROUPED)[number] }): Draft {
  const { size, groups, below, above, story } = grouping
  const all = size * groups
  return {
    text: story(all, size - below, size + above),
    answer: size,
    mistakes: [
      [groups, 'Contou os grupos, e não o tamanho de cada um.'],
      ...[1, -1, -2, 2, -3, 3]
        .map((by) => size + by)
        .map(
          (other) =>
            [
              other,
              all % other === 0
                ? 'Achou um divisor fora dos limites pedidos.'
                : 'Não conferiu se sobra resto.',
            ] as const,
        ),
    ],
    explanation: [
      `Para não sobrar nada, o tamanho tem de ser um divisor de ${all}.`,
      `As multiplicações que dão ${all} são ${pairsOf(all)}.`,
      `Entre ${listed(sizesOf(grouping))}, só ${size} é divisor.`,
    ],
  }
}

// biome-ignore format: one story a line
const MEETINGS: Telling[] = [
  (_, a, b) => `Um ônibus sai do terminal a cada ${a} minutos, e outro, a cada ${b}. Os dois saíram juntos agora. Daqui a quantos minutos sairão juntos de novo?`,
  ({ name }, a, b) => `${name} rega a orquídea a cada ${a} dias e o cacto a cada ${b}. Hoje regou os dois. Daqui a quantos dias regará os dois de novo?`,
  (_, a, b) => `Os pães vêm em pacotes de ${a}, e as salsichas, em pacotes de ${b}. Qual é o menor número de cachorros-quentes que dá para fazer sem sobrar nada?`,
]
// biome-ignore format: one story a line
const CUTS: Telling[] = [
  ({ name }, a, b) => `${name} vai cortar duas fitas, de ${a} cm e de ${b} cm, em pedaços todos iguais, sem sobras. Qual é o maior tamanho possível dos pedaços, em centímetros?`,
  (_, a, b) => `Duas turmas, de ${a} e de ${b} alunos, formarão equipes do mesmo tamanho, sem se misturar e sem sobrar ninguém. Qual é o maior tamanho de equipe?`,
]

const meetings = form(
  { a: range(4, 12), b: range(5, 15), who: PEOPLE, story: MEETINGS },
  (d) => {
    const draft = commonMultiple(d)
    const plan = 'O número procurado tem de ser múltiplo dos dois.'
    return { ...draft, text: d.story(d.who, d.a, d.b), explanation: [plan, ...draft.explanation] }
  },
  (d: Pair) => d.a < d.b && d.b % d.a > 0 && leastMultiple(d) <= 60,
)

const cuts = form(
  { by: range(4, 12), a: range(2, 7), b: range(3, 9), who: PEOPLE, story: CUTS },
  (d) => {
    const { a, b } = pairFrom(d)
    const draft = commonDivisor({ a, b })
    const plan = 'Para não sobrar nada, o tamanho tem de ser divisor dos dois números.'
    return { ...draft, text: d.story(d.who, a, b), explanation: [plan, ...draft.explanation] }
  },
  (d) => shareNothing(d) && d.by * Math.max(d.a, d.b) <= 45 && d.by * Math.min(d.a, d.b) >= 16,
)

export const questions = defineQuestions(
  'Encene antes de calcular: dois grupos batem palmas a cada 4 e a cada 6 tempos; dois barbantes são cortados sem sobra. Pergunte se a resposta será maior ou menor que os números dados.',
  [
    {
      title: 'Pacotes e equipes completos',
      forms: [
        form(
          { size: [4, 5, 6, 8, 12], count: range(17, 47), who: PEOPLE, story: PACKED },
          ({ size, count, who, story }) => ({
            ...nearestMultiple(count, size, story.after),
            text: story.tell(who, size, count),
          }),
          (d) => d.count % d.size > 0,
        ),
      ],
    },
    {
      title: 'Grupos iguais, sem sobras',
      forms: [
        form(
          {
            size: range(4, 15),
            groups: range(3, 9),
            below: range(1, 3),
            above: range(1, 3),
            story: GROUPED,
          },
          grouped,
          (d) =>
            sizesOf(d).length > 2 &&
            divisorsOf(d.size * d.groups).filter((by) => sizesOf(d).includes(by)).length === 1,
        ),
      ],
    },
    { title: 'Quando coincidem de novo', forms: [meetings] },
    { title: 'Múltiplo comum ou divisor comum?', forms: [cuts, meetings] },
  ],
)
