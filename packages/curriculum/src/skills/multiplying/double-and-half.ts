import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import { NOUNS, type Thing } from '../../figures/nouns.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { oneTo } from '../../writing.ts'
import { tell } from '../adding/telling.ts'
import { type Person, PEOPLE as who } from '../people.ts'
import { miscounted } from '../slips.ts'
import { repeated } from './products.ts'

const DOUBLE = { times: 2, grows: true, name: 'o dobro', other: 3 }
const HALF = { times: 2, grows: false, name: 'a metade', other: 3 }
const TRIPLE = { times: 3, grows: true, name: 'o triplo', other: 2 }
const THIRD = { times: 3, grows: false, name: 'a terça parte', other: 2 }
type Relation = typeof DOUBLE

const givenOf = ({ grows, times }: Relation, part: number): number => (grows ? part : part * times)

function working(relation: Relation, part: number) {
  const { grows, times, other } = relation
  const [given, answer] = [givenOf(relation, part), grows ? part * times : part]
  const sum = `${repeated(times, part)} = ${part * times}`
  return {
    answer,
    mistakes: [
      [grows ? given / times : given * times, 'Fez o caminho contrário ao pedido.'],
      [
        grows ? given + times : given - times,
        grows ? 'Somou em vez de repetir a quantidade.' : 'Tirou em vez de repartir.',
      ],
      [grows ? given * other : given / other, 'Confundiu duas partes com três.'],
      [given, 'Repetiu o número da pergunta.'],
      ...miscounted(answer),
    ],
    explanation: grows
      ? [`Pegue o ${part} ${times === 2 ? 'duas' : 'três'} vezes.`, `${sum}.`]
      : [`Reparta ${given} em ${times} partes iguais.`, `${sum}, então cada parte é ${part}.`],
  } satisfies Draft
}

function pictured({
  relation,
  thing,
  part,
}: {
  relation: Relation
  thing: Thing
  part: number
}): Draft {
  const given = givenOf(relation, part)
  return {
    ...working(relation, part),
    text: `Quanto é ${relation.name} de ${given} ${NOUNS[thing].many}?`,
    figure: things({ piles: [{ thing, count: given }] }),
    hint: things({ piles: oneTo(relation.times).map(() => ({ thing, count: part })) }),
  }
}

type Story = readonly [works: Relation, words: string]

// biome-ignore format: one story a line
const FORWARDS: Story[] = [
  [DOUBLE, '{Ana} tem {a} anos. A prima tem o dobro. Quantos anos tem a prima?'],
  [DOUBLE, 'Uma receita rende {a} biscoitos. Quantos rende o dobro da receita?'],
  [HALF, 'Metade das {a} crianças foi jogar bola. Quantas foram?'],
  [HALF, '{Ana} tinha {a} reais e gastou a metade. Quantos reais gastou?'],
  [TRIPLE, '{Ana} fez {a} pontos. {Davi} fez o triplo. Quantos fez {Davi}?'],
  [THIRD, 'O gibi tem {a} páginas. {Ana} leu a terça parte. Quantas leu?'],
]

// The words name one relation, and the answer takes the opposite one.
// biome-ignore format: one story a line
const BACKWARDS: Story[] = [
  [HALF, '{Ana} tem {a} cartas. É o dobro do que {Davi} tem. Quantas tem {Davi}?'],
  [HALF, '{a} é o dobro de qual número?'],
  [DOUBLE, '{Ana} leu {a} páginas. É a metade da história. Quantas tem a história toda?'],
  [THIRD, '{a} é o triplo de qual número?'],
  [TRIPLE, '{a} ovos são a terça parte da cesta. Quantos ovos há na cesta toda?'],
]

type Told = { story: Story; who: Person; part: number }

function told({ story: [relation, words], who, part }: Told): Draft {
  const { grows, times } = relation
  const [one, all] = grows ? [`${part}`, '?'] : ['?', `${part * times}`]
  const parts = oneTo(times).map((place) => ({ size: part, label: place === 1 ? one : undefined }))
  return {
    ...working(relation, part),
    text: tell(words, who, { a: givenOf(relation, part) }),
    figure: bars({ rows: [{ parts, total: all }] }),
  }
}

function toldBackwards(drawn: Told): Draft {
  const [{ grows, times }] = drawn.story
  const draft = told(drawn)
  const reason = grows
    ? `O ${drawn.part} é só uma de ${times} partes iguais.`
    : `O número procurado cabe ${times} vezes no ${drawn.part * times}.`
  return { ...draft, explanation: [reason, ...draft.explanation] }
}

const thing = ['apple', 'star', 'fish', 'ball'] as const

export const questions = defineQuestions(
  'Para o dobro e o triplo, a criança copia um montinho de tampinhas; para a metade e a terça parte, reparte uma a uma em dois ou três pratos. Mostre que um caminho desfaz o outro.',
  [
    {
      title: 'Dobro e metade',
      forms: [form({ relation: [DOUBLE, HALF], thing, part: range(2, 10) }, pictured)],
    },
    {
      title: 'Triplo e terça parte',
      forms: [form({ relation: [TRIPLE, THIRD], thing, part: range(2, 8) }, pictured)],
    },
    {
      title: 'Problemas com as quatro ideias',
      forms: [form({ story: FORWARDS, who, part: range(8, 15) }, told)],
    },
    {
      title: 'O caminho de volta',
      forms: [form({ story: BACKWARDS, who, part: range(3, 12) }, toldBackwards)],
    },
  ],
)
