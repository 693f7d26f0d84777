import type { Draft } from '../../draft.ts'
import { bars } from '../../figures/bars.ts'
import type { Figure } from '../../figures/drawing.ts'
import type { Thing } from '../../figures/nouns.ts'
import { things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { friendOf, PEOPLE, type Person } from '../people.ts'
import { miscounted } from '../slips.ts'
import { howMany, howManyOfThem, PACKED, some } from './counts.ts'

const WAYS = ['mais', 'menos'] as const

interface Drawn {
  person: Person
  thing: Thing
  fewer: number
  gap: number
  /** Whether the person has more or fewer than the friend. */
  way: (typeof WAYS)[number]
}

function sceneOf({ person, thing, fewer, gap, way }: Drawn) {
  const [name, friend, more] = [person.name, friendOf(person).name, fewer + gap]
  const [own, other] = way === 'mais' ? [more, fewer] : [fewer, more]
  // Rows of one length can be compared.
  const perRow = more > 20 ? 10 : 5
  const piles = [
    { thing, count: own, perRow, label: name },
    { thing, count: other, perRow, label: friend },
  ] as const
  const paired = more <= 12
  const hint: Figure = bars({
    rows: piles.map(({ label, count }) => ({
      name: label,
      parts: [
        { size: count, label: String(count) },
        ...(count < more ? [{ size: gap, label: String(gap), hollow: true }] : []),
      ],
    })),
  })
  return {
    ...{ name, friend, more, own, other, piles, hint },
    shown: {
      figure: things({ piles: [...piles], paired }),
      hint: paired ? undefined : hint,
    },
    steps: [
      `${name} tem ${own} e ${friend} tem ${other}.`,
      paired
        ? `Faça pares: ${gap === 1 ? 'fica' : 'ficam'} ${gap} sem par.`
        : `Veja quanto vai de ${fewer} até ${more}: ${fewer} + ${gap} = ${more}.`,
    ],
  }
}

function difference(drawn: Drawn, toEven = false): Draft {
  const { name, friend, more, shown, steps } = sceneOf(drawn)
  const { thing, fewer, gap, way } = drawn
  const change = way === 'mais' ? 'tirar' : 'ganhar'
  return {
    text: toEven
      ? `${howMany(thing)} ${name} precisa ${change} para empatar com ${friend}?`
      : `${howMany(thing)} ${name} tem a ${way} que ${friend}?`,
    ...shown,
    answer: gap,
    mistakes: [
      [more, 'Contou o grupo maior, e não a diferença.'],
      [fewer, 'Contou o grupo menor, e não a diferença.'],
      gap > 10 && [gap - 10, 'Deixou uma fileira de fora.'],
      more > 20 && [Math.abs((more % 10) - (fewer % 10)), 'Comparou só as últimas fileiras.'],
      ...miscounted(gap).filter((slip) => slip && slip[0] !== 0),
      [more + fewer, 'Juntou os dois grupos em vez de comparar.'],
    ],
    explanation: [
      ...steps,
      toEven ? `${name} precisa ${change} ${gap}.` : `${name} tem ${gap} a ${way}.`,
    ],
  }
}

function sentence(drawn: Drawn & { slip: number }): Draft {
  const { name, friend, shown, steps } = sceneOf(drawn)
  const { gap, way, slip } = drawn
  const opposite = way === 'mais' ? 'menos' : 'mais'
  return {
    text: `${howMany(drawn.thing)} ${name} tem a mais ou a menos que ${friend}?`,
    ...shown,
    input: 'choice',
    answer: `${gap} a ${way}`,
    mistakes: [
      [`${gap} a ${opposite}`, 'Trocou "a mais" por "a menos".'],
      [`${gap + slip} a ${way}`, 'Perdeu-se na contagem.'],
      [`${gap + slip} a ${opposite}`, 'Trocou "a mais" por "a menos".'],
    ],
    explanation: [...steps, `${name} tem ${gap} a ${way}.`],
  }
}

/** What is said is always of the person, so "a mais" calls for a subtraction when the box is the friend's. */
function inTheBox(drawn: Drawn & { hidden: 0 | 1 }): Draft {
  const { name, friend, own, other, piles, hint } = sceneOf(drawn)
  const { thing, gap, way, hidden } = drawn
  const [answer, seen, owner] = hidden === 0 ? [own, other, name] : [other, own, friend]
  const isMore = answer > seen
  return {
    text: `${name} tem ${some(gap, thing)} a ${way} que ${friend}. ${howManyOfThem(thing)} ${owner} tem?`,
    figure: things({
      piles: piles.map((pile, at) => (at === hidden ? { ...pile, covered: '?' } : pile)),
    }),
    answer,
    mistakes: [
      [2 * seen - answer, 'Confundiu quem tem mais com quem tem menos.'],
      [seen, 'Contou só o grupo que aparece.'],
      ...miscounted(answer),
      [gap, 'Respondeu com a diferença.'],
    ],
    explanation: [
      `Conte o que aparece: ${seen}.`,
      `${owner} é quem tem ${isMore ? 'mais' : 'menos'}.`,
      `${owner} tem ${seen} ${isMore ? '+' : '−'} ${gap} = ${answer}.`,
    ],
    hint,
  }
}

const who = { person: PEOPLE, thing: PACKED, way: WAYS }
const few = { ...who, fewer: range(2, 5), gap: range(2, 7) }
const more = { ...who, fewer: range(10, 14), gap: range(3, 6) }
const tens = { ...who, fewer: range(16, 22), gap: range(5, 16) }

export const questions = defineQuestions(
  'Monte duas fileiras de tampinhas, uma embaixo da outra, e cubra a parte em que as duas são iguais. O que fica à mostra é o "a mais" de uma e o "a menos" da outra.',
  [
    { title: 'Com os grupos lado a lado, em pares', forms: [form(few, difference)] },
    {
      title: 'Contar, comparar e igualar',
      forms: [
        form(more, (drawn) => difference(drawn, true)),
        form({ ...more, slip: [-1, 1] }, sentence),
      ],
    },
    {
      title: 'Coleções maiores, em fileiras de 10',
      forms: [form(tens, difference), form(tens, (drawn) => difference(drawn, true))],
    },
    { title: 'Descobrir o grupo escondido', forms: [form({ ...more, hidden: [0, 1] }, inTheBox)] },
  ],
)
