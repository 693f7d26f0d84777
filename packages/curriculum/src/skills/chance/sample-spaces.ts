import { spinner } from '../../figures/chance/spinner.ts'
import { inGroups } from '../../figures/layout.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { listed, oneTo } from '../../writing.ts'
import { friendOf, PEOPLE } from '../people.ts'
import { differing, seeded } from '../seeded.ts'
import { miscounted } from '../slips.ts'
import { contest } from './comparing.ts'
import { LOTS, mixed, signsOf, tally } from './lots.ts'
import { explainSum, lotsOf, SIDES, sumsTable, twoDraws, waysTo } from './sums.ts'

const EQUALLY = 'Todas as figuras têm a mesma chance de sair?'

const evenOrNot = (isEven: boolean, reason: string) =>
  ({
    input: 'choice',
    answer: isEven ? 'Sim' : 'Não',
    mistakes: [
      ['Sim', 'Achou que todo resultado possível tem a mesma chance.'],
      ['Não', 'Não comparou o espaço ou a quantidade de cada resultado.'],
    ],
    explanation: [reason, `Os resultados ${isEven ? '' : 'não '}são igualmente prováveis.`],
  }) as const

const evenCounts = seeded([true, false], (isEven, random) => {
  const [lot, each, size] = [random.pick(LOTS), random.integer(2, 3), random.integer(2, 4)]
  const counts = [...(isEven ? [each, each] : [each + 1, each - 1]), each, each].slice(0, size)
  const faces = mixed(random, signsOf(random), counts)
  return {
    ...evenOrNot(isEven, `Conte as ${lot.piece}s: ${tally(faces)}.`),
    text: `${lot.act} ${EQUALLY}`,
    figure: lot.figure({ faces }),
  }
})

/** The first sign has two sectors, which together may be as large as each of the others. */
const evenRoom = seeded([true, false], (isEven, random) => {
  const [split, one, other] = signsOf(random)
  const [half, whole] = isEven
    ? [1, 2]
    : random.pick([
        [1, 1],
        [1, 4],
        [2, 1],
      ] as const)
  const turn = random.integer(0, 3)
  const turned = <One>(all: One[]): One[] => [...all.slice(turn), ...all.slice(0, turn)]
  const room = isEven ? 'o mesmo espaço' : `${2 * half > whole ? 'mais' : 'menos'} espaço`
  return {
    ...evenOrNot(
      isEven,
      `Juntas, as duas partes de ${split} ocupam ${room} que a de ${one} ou a de ${other}.`,
    ),
    text: `Você gira a roleta. ${EQUALLY}`,
    figure: spinner({
      faces: turned([split, one, split, other]),
      sizes: turned([half, whole, half, whole]),
    }),
  }
})

const COIN = ['cara', 'coroa']
const numbers = (last: number): string[] => oneTo(last).map(String)

// biome-ignore format: one experiment a line reads as a table
const EXPERIMENTS: [story: string, first: string[], second: string[]][] = [
  ['Você joga uma moeda e sorteia um número de 1 a 3.', COIN, numbers(3)],
  ['Você joga uma moeda e sorteia um número de 1 a 4.', COIN, numbers(4)],
  ['Você sorteia uma letra (A, B ou C) e um número de 1 a 3.', [...'ABC'], numbers(3)],
  ['Você sorteia uma letra (A, B, C ou D) e um número (1 ou 2).', [...'ABCD'], numbers(2)],
  ['Você gira duas vezes uma roleta com 1, 2 e 3 e anota os números na ordem em que saem.', numbers(3), numbers(3)],
  ['Você sorteia o turno do jogo (manhã ou tarde) e a quadra (de 1 a 4).', ['manhã', 'tarde'], numbers(4)],
]

const missing = seeded(EXPERIMENTS, ([story, first, second], random) => {
  const pair = (one: string, other: string): string => `${one} e ${other}`
  const [answer = '', ...others] = random.shuffle(
    first.flatMap((one) => second.map((other) => pair(one, other))),
  )
  return {
    text: `${story} Que resultado falta nesta lista?`,
    figure: table({
      headings: 'none',
      rows: inGroups([...random.shuffle(others), '?'], others.length === 8 ? 3 : 2),
    }),
    input: 'choice',
    answer,
    mistakes: others.map((other) => [other, 'Não organizou a lista para conferir os pares.']),
    explanation: [
      `Organize: cada resultado do primeiro sorteio faz par com ${listed(second)}.`,
      `Só não aparece o par ${answer}.`,
    ],
    hint: table({
      headings: 'none',
      rows: first.map((one) => second.map((other) => pair(one, other))),
    }),
  }
})

const FIRST_DRAWS = [
  ['joga uma moeda', 2],
  ['joga um dado', 6],
  ['sorteia uma das 5 vogais', 5],
  ['sorteia um dos 7 dias da semana', 7],
  ['sorteia uma de 3 cores', 3],
] as const

const howManyPairs = form(
  { person: PEOPLE, first: FIRST_DRAWS, second: range(3, 8) },
  ({ person, first: [act, first], second }) => ({
    text: `${person.name} ${act} e gira uma roleta com os números de 1 a ${second}. Quantos pares de resultados são possíveis?`,
    figure: spinner({ faces: numbers(second) }),
    answer: first * second,
    mistakes: [
      [first + second, 'Somou os resultados em vez de formar pares.'],
      [second, 'Contou só um dos sorteios.'],
      [(first - 1) * second, 'Deixou de fora uma linha de pares.'],
      [first * (second + 1), 'Contou alguns pares duas vezes.'],
      [2 * first * second, 'Contou cada par duas vezes.'],
      [(first + 1) * second, 'Contou alguns pares duas vezes.'],
    ],
    explanation: [
      `O primeiro sorteio tem ${first} resultados, e cada um faz par com os ${second} da roleta.`,
      `${first} × ${second} = ${first * second}.`,
    ],
  }),
)

const howManySums = form({ sides: SIDES }, ({ sides }) => {
  const most = sides[0] + sides[1]
  return {
    text: `${twoDraws(sides)} Quantas somas diferentes podem sair?`,
    figure: lotsOf(sides),
    answer: most - 1,
    mistakes: [
      [most, 'Contou a soma 1, que é impossível.'],
      [sides[0] * sides[1], 'Contou os pares, e não as somas diferentes.'],
      ...miscounted(most - 1),
    ],
    explanation: [
      `A menor soma é 1 + 1 = 2, e a maior é ${sides[0]} + ${sides[1]} = ${most}.`,
      `De 2 até ${most}, são ${most - 1} somas.`,
    ],
    hint: sumsTable(sides),
  }
})

const fairGame = seeded(SIDES, (sides, random) => {
  const person = random.pick(PEOPLE)
  const [name, friend] = [person.name, friendOf(person).name]
  const [one, ...rest] = differing(random, 12, 2, sides[0] + sides[1]) as [number, number]
  const isTie = random.integer(0, 2) === 0
  const other = rest.find((sum) => (waysTo(sides, sum) === waysTo(sides, one)) === isTie) ?? rest[0]
  const { choice, verdict } = contest(
    [name, friend],
    [waysTo(sides, one), waysTo(sides, other)],
    'Não listou todos os pares que dão cada soma.',
  )
  return {
    ...choice,
    text: `${twoDraws(sides)} ${name} ganha com a soma ${one}, e ${friend}, com a soma ${other}. Quem tem mais chance?`,
    figure: lotsOf(sides),
    explanation: [explainSum(sides, one), explainSum(sides, other), verdict],
    hint: sumsTable(sides),
  }
})

export const questions = defineQuestions(
  'Montem no quadro a tabela de todos os pares de uma moeda e um dado, e depois a de dois dados. Pintem as casas de cada resultado para ver quais se repetem.',
  [
    { title: 'Igualmente prováveis ou não', forms: [evenCounts, evenRoom] },
    { title: 'Completando a lista de resultados', forms: [missing] },
    { title: 'Quantos resultados há em dois sorteios', forms: [howManyPairs, howManySums] },
    { title: 'O jogo é justo?', forms: [fairGame] },
  ],
)
