import { cards, die } from '../../figures/chance/cards.ts'
import { countOf } from '../../figures/chance/faces.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { capitalised, oneTo } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { differing, seeded } from '../seeded.ts'
import { casesOf, type Event, eventsAmong } from './events.ts'
import { LOTS, mixed, share, signsOf, the } from './lots.ts'
import { asFraction } from './odds.ts'

const ASK = 'Qual é a probabilidade de'

const oneResult = seeded(LOTS, (lot, random) => {
  const faces = differing(random, random.integer(4, 12), 1, 20).map(String)
  const face = random.pick(faces)
  const draft = asFraction(1, faces.length, `Só um deles é o ${face}.`)
  return {
    ...draft,
    text: `${lot.act} ${ASK} sair o ${face}?`,
    figure: lot.figure({ faces }),
    mistakes: [
      [`${face}/${faces.length}`, 'Usou o número sorteado como se fosse a quantidade de casos.'],
      ...draft.mistakes,
    ],
  }
})

const oneSign = (isOpposite: boolean) =>
  seeded(LOTS, (lot, random) => {
    const signs = signsOf(random)
    const faces = mixed(random, signs, [
      random.integer(2, 5),
      random.integer(1, 4),
      random.integer(1, 3),
    ])
    const [count, all] = [countOf(faces, signs[0]), faces.length]
    const others = ` As outras servem: ${all} − ${count} = ${all - count}.`
    return {
      ...asFraction(
        isOpposite ? all - count : count,
        all,
        share(lot, faces, signs[0]) + (isOpposite ? others : ''),
      ),
      text: `${lot.act} ${ASK} ${isOpposite ? 'NÃO ' : ''}sair ${the(signs[0])}?`,
      figure: lot.figure({ faces }),
    }
  })

const ofKind = seeded([true, false, false], (isDie, random) => {
  const numbers = isDie ? oneTo(6) : differing(random, random.integer(7, 12), 1, 30)
  const [event] = eventsAmong(numbers, random) as [Event]
  return {
    ...asFraction(
      event.cases.length,
      numbers.length,
      `${capitalised(event.name)}: ${casesOf(event)}.`,
    ),
    text: `${isDie ? 'Você joga um dado.' : 'Você sorteia uma carta.'} ${ASK} sair um número ${event.name}?`,
    figure: (isDie ? die : cards)({ faces: numbers.map(String) }),
  }
})

/** Each tells of the cases that serve and of those that do not. */
const STORIES: ((good: number, bad: number, name: string) => string)[] = [
  (good, bad) =>
    `Uma turma tem ${good} meninas e ${bad} meninos. Um nome é sorteado. ${ASK} ser o de uma menina?`,
  (good, bad, name) =>
    `No isopor há ${bad} picolés de coco e ${good} de cajá. ${name} pega um sem olhar. ${ASK} ser de cajá?`,
  (good, bad, name) =>
    `Na pescaria da festa, ${good} peixes dão prêmio e ${bad} não dão. ${name} pesca um ao acaso. ${ASK} ganhar um prêmio?`,
  (good, bad, name) =>
    `Na caixa há ${bad} gibis e ${good} cordéis. ${name} sorteia um para ler. ${ASK} ser um cordel?`,
]

const story = form(
  { tell: STORIES, person: PEOPLE, good: range(5, 18), bad: range(5, 18) },
  ({ tell, person, good, bad }) => ({
    ...asFraction(good, good + bad, `Esse total é ${good} + ${bad}, e só ${good} servem.`),
    text: tell(good, bad, person.name),
  }),
)

const raffle = form(
  { person: PEOPLE, good: range(2, 9), all: range(20, 100, 10) },
  ({ person: { name, pronoun }, good, all }) => ({
    ...asFraction(good, all, `Deles, ${good} são de ${name}.`),
    text: `O sorteio da escola tem ${all} bilhetes, e ${name} tem ${good} deles. ${ASK} ${pronoun} ganhar?`,
  }),
)

export const questions = defineQuestions(
  'Com fichas sobre a mesa, peça que contem primeiro todas e depois só as que servem. Digam “3 em 8” antes de escrever a fração.',
  [
    { title: 'Um resultado entre vários', forms: [oneResult] },
    { title: 'Vários casos que servem', forms: [oneSign(false)] },
    { title: 'Par, maior que, não sair', forms: [ofKind, oneSign(true)] },
    { title: 'Sorteios contados em palavras', forms: [story, raffle] },
  ],
)
