import type { Draft } from '../../draft.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { time } from '../../writing.ts'
import { friendOf, PEOPLE } from '../people.ts'
import { HUNDRED, inTwoUnits, MINUTES, nearBy } from './sixties.ts'
import { at, howManyMinutes, lasting, otherEnd, type Span, walked } from './spans.ts'

const PLANS = [
  { head: 'Oficina', ask: 'a oficina de', names: ['Teatro', 'Capoeira', 'Pintura'] },
  { head: 'Treino', ask: 'o treino de', names: ['Futsal', 'Vôlei', 'Judô'] },
  { head: 'Ensaio', ask: 'o ensaio de', names: ['Frevo', 'Coral', 'Quadrilha'] },
]

const fromPlan = form(
  { first: range(8 * 60, 13 * 60, 5), length: range(45, 115, 5), row: range(0, 2), plan: PLANS },
  ({ first, length, row, plan: { head, ask, names } }) => {
    let next = first
    const spans = names.map((_, place): Span => {
      const span = { start: next, length: place === row ? length : 50 + 15 * place }
      next += span.length + 10
      return span
    })
    const rows = spans.map(({ start, length }, place) => [
      names[place] as string,
      time(start),
      time(start + length),
    ])
    return {
      ...howManyMinutes(`${ask} ${names[row]?.toLowerCase()}`, spans[row] as Span),
      figure: table({ headings: 'row', rows: [[head, 'Início', 'Término'], ...rows] }),
    }
  },
  ({ length }) => length !== 60,
)

const STORIES: ((known: string, length: string, name: string) => [string, string])[] = [
  (known, length) => [
    `O filme começou ${known} e durou ${length}. A que horas terminou?`,
    `O filme durou ${length} e terminou ${known}. A que horas começou?`,
  ],
  (known, length) => [
    `O ônibus saiu ${known}, e a viagem levou ${length}. A que horas ele chegou?`,
    `Depois de ${length} de viagem, o ônibus chegou ${known}. A que horas ele saiu?`,
  ],
  (known, length, name) => [
    `${name} entrou no barco ${known} e viajou por ${length}. A que horas desembarcou?`,
    `${name} desceu do barco ${known}, depois de ${length} no rio. A que horas embarcou?`,
  ],
]

const startOrEnd = form(
  {
    start: range(9 * 60, 18 * 60, 5),
    length: range(70, 170, 5),
    way: [1, -1],
    story: STORIES,
    who: PEOPLE,
  },
  ({ way, story, who, ...span }) => {
    const known = at(way > 0 ? span.start : span.start + span.length)
    return {
      ...otherEnd(span, way),
      text: story(known, lasting(span.length), who.name)[way > 0 ? 0 : 1],
    }
  },
  ({ start, length }) => (start % 60) + (length % 60) > 60,
)

const TRIALS = ['a corrida', 'o quebra-cabeça', 'a prova de natação', 'o circuito']
const stopwatch = (rows: [string, number][], head: string): Draft['figure'] =>
  table({
    headings: 'row',
    rows: [[head, 'Tempo'], ...rows.map(([name, count]) => [name, inTwoUnits(count, MINUTES)])],
  })
const inSeconds = (count: number): string =>
  `${inTwoUnits(count, MINUTES)}: ${Math.floor(count / 60)} × 60 + ${count % 60} = ${count} segundos.`

const secondsAhead = form(
  { fast: range(85, 235), gap: range(8, 45), trial: TRIALS, who: PEOPLE },
  ({ fast, gap, trial, who }) => {
    const [slow, friend] = [fast + gap, friendOf(who)]
    return {
      text: `${who.name} terminou ${trial} antes de ${friend.name}. Quantos segundos antes?`,
      figure: stopwatch(
        [
          [who.name, fast],
          [friend.name, slow],
        ],
        'Nome',
      ),
      sum: '? segundos',
      answer: gap,
      mistakes: [
        [gap + 40, HUNDRED],
        [60 - gap, 'Subtraiu os segundos sem olhar os minutos.'],
        [slow % 60, 'Contou só os segundos depois do minuto inteiro.'],
        [60 - (fast % 60), 'Contou só até o minuto inteiro.'],
        ...nearBy(gap, 10, 1),
      ],
      explanation: [
        inSeconds(fast),
        inSeconds(slow),
        `A diferença é ${slow} − ${fast} = ${gap} segundos.`,
      ],
    }
  },
  ({ fast, gap }) => (fast % 60) + gap > 60,
)

const twoLaps = form(
  { one: range(70, 175, 5), other: range(70, 175, 5), who: PEOPLE },
  ({ one, other, who }) => {
    const [all, seconds] = [one + other, (one % 60) + (other % 60)]
    const written = (count: number): string => inTwoUnits(count, MINUTES)
    return {
      text: `${who.name} deu duas voltas na praça. Quanto tempo levou ao todo?`,
      figure: stopwatch(
        [
          ['1ª', one],
          ['2ª', other],
        ],
        'Volta',
      ),
      input: 'choice',
      answer: written(all),
      mistakes: [
        [written(all - 60), 'Trocou 60 segundos e esqueceu de juntar o minuto.'],
        [written(all + 10), 'Errou a soma dos segundos.'],
        [written(all - 50), 'Errou os minutos e os segundos.'],
        [written(all + 60), 'Contou um minuto a mais.'],
        [written(all + 70), 'Errou os minutos e os segundos.'],
      ],
      explanation: [
        `Some os segundos: ${one % 60} + ${other % 60} = ${seconds}, que dão ${written(seconds)}.`,
        `Some os minutos: ${Math.floor(one / 60)} + ${Math.floor(other / 60)} + 1 = ${Math.floor(all / 60)}.`,
        `Ao todo, ${written(all)}.`,
      ],
    }
  },
  ({ one, other }) => (one % 60) + (other % 60) > 60 && (one + other) % 60 < 50,
)

const ERRANDS = [
  { goal: 'ao cinema', steps: ['Arrumar-se', 'Comer', 'Ir de trem'] },
  { goal: 'ao treino', steps: ['Estudar', 'Lanchar', 'Ir a pé'] },
  { goal: 'à festa', steps: ['Tomar banho', 'Vestir-se', 'Ir de carro'] },
]

const planned = form(
  {
    end: range(13 * 60, 17 * 60, 10),
    a: range(15, 30, 5),
    b: range(10, 20, 5),
    c: range(15, 45, 5),
    way: [1, -1],
    errand: ERRANDS,
    who: PEOPLE,
  },
  ({ end, a, b, c, way, errand: { goal, steps }, who }) => {
    const [parts, length] = [[a, b, c], a + b + c]
    const start = way > 0 ? end - 60 : end - length
    const draft = otherEnd({ start, length }, way)
    const wanted = way > 0 ? start + length : start
    return {
      ...draft,
      text:
        way > 0
          ? `${who.name} começa ${at(start)} e faz tudo isto, sem parar. A que horas chega ${goal}?`
          : `${who.name} vai fazer tudo isto, sem parar, e quer chegar ${goal} ${at(end)}. A que horas deve começar?`,
      figure: table({
        headings: 'column',
        rows: steps.map((step, place) => [step, `${parts[place]} min`]),
      }),
      mistakes: [[time(wanted - way * b), 'Deixou uma das tarefas de fora.'], ...draft.mistakes],
      explanation: [
        `As tarefas levam ${parts.join(' + ')} = ${length} minutos.`,
        ...walked(wanted - way * length, wanted).steps,
      ],
    }
  },
)

export const questions = defineQuestions(
  'Cronometrem tarefas da turma e leiam horários de ônibus ou de cinema. Em vez de armar a conta, contem aos saltos: as horas inteiras, até a hora seguinte, e o que falta.',
  [
    { title: 'A duração, num quadro de horários', forms: [fromPlan] },
    { title: 'O início ou o término, com horas e minutos', forms: [startOrEnd] },
    { title: 'Minutos e segundos', forms: [secondsAhead, twoLaps] },
    { title: 'Planejar várias tarefas', forms: [planned] },
  ],
)
