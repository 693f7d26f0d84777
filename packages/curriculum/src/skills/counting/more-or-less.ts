import { createRandom } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { type Pile, things } from '../../figures/things.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { listed } from '../../writing.ts'
import { friendOf, PEOPLE, type Person } from '../people.ts'
import { miscounted } from '../slips.ts'
import { howMany, nounOf, picturesOf, some, THINGS } from './counts.ts'

const WAYS = ['mais', 'menos'] as const
const SWAPPED = 'Trocou "mais" por "menos".'
const seed = range(0, 99)

type Way = (typeof WAYS)[number]

/** Piles of different things, in a shuffled order. */
function pilesOf(counts: number[], seed: number, layout?: Pile['layout']): Pile[] {
  const random = createRandom(seed)
  const kinds = random.shuffle(THINGS)
  return random
    .shuffle(counts)
    .map((count, at) => ({ thing: kinds[at] ?? 'ball', count, layout, seed }))
}

const sorted = (piles: Pile[], way: Way): Pile[] =>
  [...piles].sort((one, other) => (one.count - other.count) * (way === 'mais' ? -1 : 1))
const nameOf = ({ thing }: Pile): string => nounOf(thing).one
const told = (piles: Pile[]): string => listed(piles.map(({ count, thing }) => some(count, thing)))

function which(piles: Pile[], way: Way): Draft {
  const [best, ...others] = sorted(piles, way) as [Pile, ...Pile[]]
  const paired = piles.length === 2
  return {
    text: `Qual grupo tem ${way}?`,
    figure: things({ piles, paired }),
    input: 'choice',
    answer: nameOf(best),
    mistakes: others.map((pile, at) => [
      nameOf(pile),
      at === others.length - 1 ? SWAPPED : 'Comparou só dois dos grupos.',
    ]),
    pictures: picturesOf(piles.map(({ thing }) => thing)),
    explanation: [
      paired
        ? 'Faça pares: um de cima com um de baixo. Onde sobra, há mais.'
        : `Procure o grupo mais ${way === 'mais' ? 'cheio' : 'vazio'}.`,
      `São ${told(piles)}.`,
      `Há ${way} ${nounOf(best.thing).many}.`,
    ],
  }
}

function inOrder(piles: Pile[]): Draft {
  const rising = sorted(piles, 'menos')
  const [least, middle, most] = rising.map(nameOf)
  return {
    text: 'Ponha em ordem: do grupo que tem menos ao que tem mais.',
    figure: things({ piles }),
    input: 'order',
    answer: [least, middle, most].join(THEN),
    mistakes: [
      [[most, middle, least].join(THEN), SWAPPED],
      [[least, most, middle].join(THEN), 'Comparou só dois dos grupos.'],
    ],
    pictures: picturesOf(piles.map(({ thing }) => thing)),
    explanation: [
      'Comece pelo grupo mais vazio e termine no mais cheio.',
      `Fica: ${told(rising)}.`,
    ],
  }
}

function sameOrNot(person: Person, own: Pile, other: Pile, paired: boolean): Draft {
  const [name, friend] = [person.name, friendOf(person).name]
  const answer =
    own.count === other.count ? 'o mesmo tanto' : own.count > other.count ? 'mais' : 'menos'
  const unpaired = 'Olhou o espaço ocupado, sem fazer pares nem contar.'
  return {
    text: `${name} tem mais, menos ou o mesmo tanto que ${friend}?`,
    figure: things({
      piles: [
        { ...own, label: name },
        { ...other, label: friend },
      ],
      paired,
    }),
    input: 'choice',
    answer,
    mistakes: [
      ...WAYS.map((way) => [way, answer === 'o mesmo tanto' ? unpaired : SWAPPED] as const),
      ['o mesmo tanto', unpaired],
    ],
    explanation: [
      paired ? 'Faça pares e veja se sobra algum.' : 'O jeito de arrumar engana. Conte cada grupo.',
      `${name} tem ${own.count} e ${friend} tem ${other.count}.`,
      `${name} tem ${answer} que ${friend}.`,
    ],
  }
}

const two = { person: PEOPLE, thing: THINGS, gap: [-2, -1, 0, 0, 1, 2] }
const three = { least: range(3, 6), middle: range(10, 13), most: range(19, 24), seed }

export const questions = defineQuestions(
  'Dê dois punhados de tampinhas e peça que formem pares para ver onde sobra. Depois espalhe um dos grupos e pergunte se a quantidade mudou.',
  [
    {
      title: 'Fazendo pares, um a um',
      quick: true,
      forms: [
        form(
          { count: range(3, 7), gap: range(1, 3), way: WAYS, seed },
          ({ count, gap, way, seed }) => which(pilesOf([count, count + gap], seed), way),
        ),
        form({ ...two, count: range(4, 8) }, ({ person, thing, count, gap }) =>
          sameOrNot(person, { thing, count }, { thing, count: count + gap }, true),
        ),
      ],
    },
    {
      title: 'Por estimativa, com três grupos',
      forms: [
        form({ ...three, way: WAYS }, ({ least, middle, most, seed, way }) =>
          which(pilesOf([least, middle, most], seed, 'scattered'), way),
        ),
        form(three, ({ least, middle, most, seed }) =>
          inOrder(pilesOf([least, middle, most], seed, 'scattered')),
        ),
      ],
    },
    {
      title: 'Quantidades próximas, arrumadas de jeitos diferentes',
      forms: [
        form({ ...two, count: range(11, 18), seed }, ({ person, thing, count, gap, seed }) =>
          sameOrNot(
            person,
            { thing, count },
            { thing, count: count + gap, layout: 'scattered', seed },
            false,
          ),
        ),
        form(
          { thing: THINGS, count: range(11, 17), gap: [-3, -2, 2, 3], way: WAYS },
          ({ thing, count, gap, way }) => {
            const piles = [
              { thing, count, perRow: 5 },
              { thing, count: count + gap, perRow: 4 },
            ]
            const [answer = 0, other = 0] = sorted(piles, way).map((pile) => pile.count)
            return {
              text: `${howMany(thing)} há no grupo que tem ${way}?`,
              figure: things({ piles }),
              answer,
              mistakes: [
                [other, SWAPPED],
                ...miscounted(answer),
                [answer + other, 'Contou os dois grupos juntos.'],
              ],
              explanation: [
                `Um grupo tem ${count} e o outro tem ${count + gap}.`,
                `O que tem ${way} é o de ${some(answer, thing)}.`,
              ],
            }
          },
        ),
      ],
    },
  ],
)
