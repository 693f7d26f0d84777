import { cards, die } from '../../figures/chance/cards.ts'
import { defineQuestions } from '../../forms.ts'
import { capitalised, oneTo } from '../../writing.ts'
import { friendOf, PEOPLE } from '../people.ts'
import { differing, seeded } from '../seeded.ts'
import { byChance, contest, ranking, WAYS } from './comparing.ts'
import { casesOf, type Event, eventsAmong } from './events.ts'
import { amongLots, LOTS, mixed, SPINNER, share, signsOf, the } from './lots.ts'
import { explainSum, SIDES, sumsTable, twoDraws, waysTo } from './sums.ts'

const UNCOUNTED = 'Não contou os casos de cada resultado.'

/** Leaves out whatever ties with the first. */
const withOneBest = <One>([best, ...rest]: One[], ways: (one: One) => number): One[] =>
  best === undefined ? [] : [best, ...rest.filter((one) => ways(one) !== ways(best))]

const sizeOf = ({ cases }: Event): number => cases.length

const bestKind = seeded([6, 6, 7, 8, 9, 10], (size, random) => {
  const [way, faces] = [random.pick(WAYS), oneTo(size).map(String)]
  const all = byChance(eventsAmong(oneTo(size), random), sizeOf, way)
  const ranked = withOneBest(all, sizeOf)
  const [best] = ranked as [Event]
  return {
    ...ranking(
      ranked.map(({ name }) => name),
      UNCOUNTED,
    ),
    text: `${size === 6 ? 'Você joga um dado.' : SPINNER.act} Que tipo de número tem a ${way} chance de sair?`,
    figure: size === 6 ? die({ faces }) : SPINNER.figure({ faces }),
    explanation: [
      'Conte os números que servem para cada opção.',
      `${capitalised(best.name)}: ${casesOf(best)}.`,
      `As outras opções têm ${way === 'maior' ? 'menos' : 'mais'} casos.`,
    ],
  }
})

const onCards = seeded(PEOPLE, (person, random) => {
  const numbers = differing(random, random.pick([6, 8, 10]), 1, 30)
  const [one, ...rest] = eventsAmong(numbers, random) as [Event, Event]
  const isTie = random.integer(0, 2) === 0
  const other = rest.find((event) => (sizeOf(event) === sizeOf(one)) === isTie) ?? rest[0]
  const [name, friend] = [person.name, friendOf(person).name]
  const { choice, verdict } = contest([name, friend], [sizeOf(one), sizeOf(other)], UNCOUNTED)
  return {
    ...choice,
    text: `Uma carta é sorteada. ${name} faz ponto se sair um número ${one.name}. ${friend}, se sair um número ${other.name}. Quem tem mais chance?`,
    figure: cards({ faces: numbers.map(String) }),
    explanation: [`${name} tem ${casesOf(one)}.`, `${friend} tem ${casesOf(other)}.`, verdict],
  }
})

/** All have as many of the wanted sign, or all have as many of the other. */
const whichLot = seeded(WAYS, (way, random) => {
  const [signs, lot, same] = [signsOf(random), random.pick(LOTS), random.integer(2, 3)]
  const sharesWanted = random.integer(0, 2) > 0
  const all = differing(random, 3, 1, 5).map((count) =>
    sharesWanted ? [same, count] : [count, same],
  )
  const [right = [], ...wrong] = byChance(all, ([good = 0, bad = 1]) => good / bad, way).map(
    (counts) => mixed(random, signs, counts),
  )
  const [alike, unlike] = sharesWanted ? signs : [signs[1], signs[0]]
  const isMore = sharesWanted === (way === 'menor')
  return {
    ...amongLots(
      lot,
      [right, ...wrong],
      'Não comparou os casos que servem com os que não servem.',
      random,
    ),
    text: `Em qual ${lot.where} ${the(signs[0])} tem a ${way} chance de sair?`,
    explanation: [
      `Há sempre ${same} ${lot.piece}s de ${alike}. O que muda é o número de ${lot.piece}s de ${unlike}.`,
      `A chance é ${way} onde há ${isMore ? 'mais' : 'menos'} ${lot.piece}s de ${unlike}.`,
      share(lot, right, signs[0]),
    ],
  }
})

const bestSum = seeded(SIDES, (sides, random) => {
  const way = random.pick(WAYS)
  const ways = (sum: number): number => waysTo(sides, sum)
  const sums = differing(random, 5, 2, sides[0] + sides[1])
  const ranked = withOneBest(byChance(sums, ways, way), ways)
  const [best] = ranked as [number]
  return {
    ...ranking(
      ranked.map((sum) => `soma ${sum}`),
      'Não contou de quantos jeitos cada soma sai.',
    ),
    text: `${twoDraws(sides)} Pela tabela, qual destas somas tem a ${way} chance?`,
    figure: sumsTable(sides),
    explanation: [
      'Conte quantas vezes cada soma aparece nas casas brancas da tabela.',
      explainSum(sides, best),
      `As outras opções saem de ${way === 'maior' ? 'menos' : 'mais'} jeitos.`,
    ],
  }
})

export const questions = defineQuestions(
  'Façam uma corrida de somas: cada dupla escolhe um número de 2 a 12 e anda quando os dois dados dão essa soma. Depois conversem sobre por que o 7 costuma ganhar.',
  [
    { title: 'Contando os casos no dado e na roleta', forms: [bestKind] },
    { title: 'Quem tem mais chance no jogo', forms: [onCards] },
    { title: 'Comparando potes e roletas', forms: [whichLot] },
    { title: 'Somas de dois sorteios', forms: [bestSum] },
  ],
)
