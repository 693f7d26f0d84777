import { bossOf, type Roads, roadMap, team } from '../../figures/charts/networks.ts'
import { total } from '../../figures/shapes.ts'
import { PEOPLE } from '../people.ts'
import { differing, seeded } from '../seeded.ts'

const WORKPLACES = [
  ['um mercado', ['direção', 'gerência', 'vendas']],
  ['uma fábrica', ['direção', 'supervisão', 'produção']],
  ['um restaurante', ['gerência', 'chefia', 'cozinha']],
] as const

export const hierarchy = seeded(WORKPLACES, ([workplace, posts], random) => {
  const names = random
    .shuffle(PEOPLE)
    .slice(0, 7)
    .map(({ name }) => name)
  const one = random.integer(3, 6)
  const [boss, mate] = [bossOf(one), one % 2 ? one + 1 : one - 1]
  const up = `A linha de ${names[one]} sobe até ${names[boss]}.`
  const [asked, answer, reason] = random.pick([
    [
      `Quem é chefe imediato de ${names[one]}?`,
      boss,
      'Chefe imediato é quem está logo acima, na mesma linha.',
    ],
    [`Quem tem o mesmo chefe imediato que ${names[one]}?`, mate, `A de ${names[mate]} também.`],
    [
      `Quem chefia uma equipe da qual ${names[one]} não faz parte?`,
      3 - boss,
      `${names[3 - boss]} chefia a outra equipe.`,
    ],
  ] as const)
  return {
    text: `Este é o organograma de ${workplace}. ${asked}`,
    figure: team({ names, posts }),
    input: 'choice',
    answer: names[answer] as string,
    mistakes: names.map((name, at) => at !== one && [name, 'Não seguiu as linhas do organograma.']),
    explanation: [up, reason],
  }
})

const TOWNS = ['Ipê', 'Jatobá', 'Buriti', 'Aroeira', 'Pequi', 'Umbu', 'Cedro']
/** Every way from the first town to each of the last two. */
const ROUTES = [
  [
    [0, 1, 3],
    [0, 2, 4, 3],
    [0, 2, 1, 3],
    [0, 1, 2, 4, 3],
  ],
  [
    [0, 2, 4],
    [0, 1, 3, 4],
    [0, 1, 2, 4],
    [0, 2, 1, 3, 4],
  ],
]
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
  [1, 3],
  [2, 4],
  [3, 4],
] as const

const legsOf = ({ roads }: Roads, route: number[]): number[] =>
  route.slice(1).map((town, at) => {
    const ends = [town, route[at]]
    return roads.find(([from, to]) => ends.includes(from) && ends.includes(to))?.[2] ?? 0
  })

export const travelling = (isShortest: boolean) =>
  seeded(ROUTES, (routes, random) => {
    const [towns, lengths] = [random.shuffle(TOWNS).slice(0, 5), differing(random, 6, 2, 13)]
    const map: Roads = {
      towns,
      roads: PAIRS.map(([from, to], at) => [from, to, 5 * (lengths[at] ?? 0)]),
    }
    const kmOf = (route: number[]): number => total(legsOf(map, route))
    const [shortest = []] = [...routes].sort((one, other) => kmOf(one) - kmOf(other))
    const route = isShortest ? shortest : random.pick(routes.slice(1))
    const [legs, answer, stops] = [
      legsOf(map, route),
      kmOf(route),
      route.map((town) => towns[town]),
    ]
    const [first, last] = [stops[0], stops[stops.length - 1]]
    return {
      text: isShortest
        ? `O esquema não está em escala. Quantos quilômetros tem o caminho mais curto de ${first} até ${last}?`
        : `O esquema não está em escala. Um ônibus faz este caminho: ${stops.join(', ')}. Quantos quilômetros ele percorre?`,
      sum: '? km',
      figure: roadMap(map),
      answer,
      mistakes: [
        [answer - (legs[0] ?? 0), 'Deixou um trecho de fora.'],
        ...routes.map((other) => [kmOf(other), 'Seguiu outro caminho.'] as const),
        ...[-10, 10, -5].map((gap) => [answer + gap, 'Errou a soma dos trechos.'] as const),
      ],
      explanation: [
        isShortest && 'Some os trechos de cada caminho e compare.',
        `${isShortest ? 'O mais curto' : 'O caminho'} é ${stops.join(', ')}.`,
        `${legs.join(' + ')} = ${answer}.`,
      ],
    }
  })
