import { calendarBoard } from '../../boards/calendar.ts'
import type { Draft, DraftMistake } from '../../draft.ts'
import { calendar, daysIn, type Month } from '../../figures/time/calendar.ts'
import { MONTHS, nameAt } from '../../figures/time/names.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { capitalised, counted, oneTo } from '../../writing.ts'
import { type Cycle, namesOnTheWay, WEEK, wholeOf, wrongNames, YEAR } from './cycles.ts'

const EVENTS = ['a festa', 'o passeio', 'o jogo', 'a vacina', 'a viagem', 'a feira']
const months = { year: range(2026, 2030), month: range(1, 12) }
const TODAY_TOO = 'Contou também o ponto de partida.'

const countSlips = (count: number): DraftMistake[] => [
  [count + 1, TODAY_TOO],
  [count - 1, 'Não contou o ponto de chegada.'],
  [count + 2, 'Perdeu-se na contagem.'],
  count > 2 && [count - 2, 'Perdeu-se na contagem.'],
]

const daysFrom = (today: number, steps: number): number[] =>
  oneTo(Math.abs(steps)).map((step) => today + Math.sign(steps) * step)

const daysLeft = form(
  { ...months, today: range(2, 26), count: range(3, 12), event: EVENTS },
  ({ today, count, event, ...month }) => {
    const day = today + count
    return {
      text: `Hoje é dia ${today}. ${capitalised(event)} é no dia ${day}. Quantos dias faltam?`,
      figure: calendar({ ...month, ringed: [today, day] }),
      answer: count,
      mistakes: [
        ...countSlips(count),
        [day, 'Respondeu com a data, e não com os dias que faltam.'],
      ],
      explanation: [
        `Comece a contar amanhã: ${daysFrom(today, count).join(', ')}.`,
        `Faltam ${day} − ${today} = ${count} dias.`,
      ],
      hint: calendar({ ...month, ringed: [today], shaded: daysFrom(today, count) }),
    }
  },
  ({ today, count }) => today + count <= 28,
)

interface Trip extends Month {
  today: number
  way: number
  event: string
}

function markDay(
  { today, way, event, ...month }: Trip,
  count: number,
  unit: 'dia' | 'semana',
): Draft {
  const size = unit === 'dia' ? 1 : 7
  const day = today + way * count * size
  const passed = oneTo(count).map((step) => today + way * step * size)
  const slips: [number, string][] = [
    [day - way, TODAY_TOO],
    [today + way * count, 'Contou dias, e não semanas.'],
    [2 * today - day, 'Contou para o lado contrário.'],
    [day + way * size, 'Passou do ponto na contagem.'],
  ]
  return {
    text: `Hoje é dia ${today}. Marque o dia d${event}, que ${way > 0 ? 'é daqui a' : 'foi há'} ${counted(count, unit)}.`,
    board: calendarBoard(month, today),
    answer: day,
    mistakes: slips.filter(([other]) => other >= 1 && other <= daysIn(month)),
    explanation: [
      size > 1 && `Uma semana tem 7 dias: é só ${way > 0 ? 'descer' : 'subir'} uma linha.`,
      `Saia do ${today} e ${way > 0 ? 'avance' : 'volte'}: ${passed.join(', ')}.`,
      `É o dia ${day}.`,
    ],
    hint: calendar({ ...month, ringed: [day], shaded: [today, ...passed.slice(0, -1)] }),
  }
}

const trips = { ...months, today: range(2, 28), way: [1, -1], event: EVENTS }
const staysIn = ({ today, way }: Trip, days: number): boolean =>
  today + way * days >= 1 && today + way * days <= 28

const now = (cycle: Cycle, from: number): string =>
  `${cycle === WEEK ? 'Hoje é' : 'Estamos em'} ${nameAt(cycle.names, from)}.`
const steps = (cycle: Cycle) => ({
  from: range(0, cycle.names.length - 1),
  count: range(2, cycle === WEEK ? 6 : 8),
})

const startsAgain = ({ names }: Cycle, place: number): string | false =>
  place >= names.length && `Depois de ${nameAt(names, -1)}, a contagem recomeça em ${names[0]}.`

const namesLeft = (cycle: Cycle): Form =>
  form(steps(cycle), ({ from, count }) => ({
    text: `${now(cycle, from)} Quantos ${cycle.many} faltam para ${nameAt(cycle.names, from + count)}?`,
    figure: wholeOf(cycle, from),
    answer: count,
    mistakes: [...countSlips(count), [cycle.names.length - count, 'Contou para o lado contrário.']],
    explanation: [
      startsAgain(cycle, from + count),
      `Conte a partir do próximo: ${namesOnTheWay(cycle, from, count)}.`,
      `São ${count} ${cycle.many}.`,
    ],
    hint: wholeOf(cycle, ...daysFrom(from, count)),
  }))

const nameAhead = (cycle: Cycle): Form =>
  form(steps(cycle), ({ from, count }) => ({
    text: `${now(cycle, from)} Que ${cycle.one} será daqui a ${count} ${cycle.many}?`,
    figure: wholeOf(cycle, from),
    input: 'choice',
    answer: nameAt(cycle.names, from + count),
    mistakes: wrongNames(cycle, from, count),
    explanation: [
      startsAgain(cycle, from + count),
      `Conte ${count}, a partir do próximo: ${namesOnTheWay(cycle, from, count)}.`,
      `Será ${nameAt(cycle.names, from + count)}.`,
    ],
    hint: wholeOf(cycle, ...daysFrom(from, count)),
  }))

const intoNextMonth = form(
  { ...months, today: range(20, 29), day: range(2, 9) },
  ({ today, day, ...month }) => {
    const [name, next] = [nameAt(MONTHS, month.month - 1), nameAt(MONTHS, month.month)]
    const [last, rest] = [daysIn(month), daysIn(month) - today]
    return {
      text: `Hoje é ${today} de ${name}. Quantos dias faltam para ${day} de ${next}?`,
      figure: calendar({ ...month, ringed: [today] }),
      answer: rest + day,
      mistakes: [
        [30 - today + day, 'Não viu quantos dias tem este mês.'],
        [today - day, 'Subtraiu as datas como se fossem do mesmo mês.'],
        ...countSlips(rest + day),
        [rest, 'Contou só até o fim do mês.'],
        [day, 'Contou só os dias do outro mês.'],
      ],
      explanation: [
        `${capitalised(name)} vai até o dia ${last}: ${last} − ${today} = ${rest}.`,
        `Junte os ${day} dias de ${next}: ${rest} + ${day} = ${rest + day}.`,
      ],
      hint: calendar({ ...month, ringed: [today], shaded: daysFrom(today, rest) }),
    }
  },
  ({ today, ...month }) => today < daysIn(month),
)

export const questions = defineQuestions(
  'Marquem no calendário da sala um acontecimento esperado. Andem até ele com um marcador, contando os pulos, e não as casas: o dia de hoje não entra na conta.',
  [
    { title: 'Quantos dias faltam', forms: [daysLeft] },
    {
      title: 'Marcar na agenda: dias e semanas',
      forms: [
        form(
          { ...trips, count: range(3, 10) },
          ({ count, ...trip }) => markDay(trip, count, 'dia'),
          (trip) => staysIn(trip, trip.count),
        ),
        form(
          { ...trips, count: range(1, 3) },
          ({ count, ...trip }) => markDay(trip, count, 'semana'),
          (trip) => staysIn(trip, 7 * trip.count),
        ),
      ],
    },
    {
      title: 'Entre dias da semana e entre meses',
      forms: [namesLeft(WEEK), namesLeft(YEAR), nameAhead(WEEK), nameAhead(YEAR)],
    },
    { title: 'De um mês para o outro', forms: [intoNextMonth] },
  ],
)
