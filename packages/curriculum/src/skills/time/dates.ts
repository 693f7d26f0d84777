import { calendarBoard } from '../../boards/calendar.ts'
import { calendar, daysIn, type Month, weekdayOf } from '../../figures/time/calendar.ts'
import { MONTHS, nameAt, WEEKDAYS } from '../../figures/time/names.ts'
import { defineQuestions, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { capitalised, listed, oneTo } from '../../writing.ts'
import { wholeOf, YEAR } from './cycles.ts'

const months = { year: range(2026, 2030), month: range(1, 12) }
const days = { ...months, day: range(1, 28) }

const twoDigits = (value: number): string => String(value).padStart(2, '0')
const written = (day: number, month: number, year: number): string =>
  `${twoDigits(day)}/${twoDigits(month)}/${year}`
const columnOf = (month: Month, weekday: number): number[] =>
  oneTo(daysIn(month)).filter((day) => weekdayOf(month, day) === weekday)
const monthStep = (month: number): string =>
  `${capitalised(nameAt(MONTHS, month - 1))} é o mês ${month}.`

const weekdayOfDay = form(days, ({ day, ...month }) => {
  const weekday = weekdayOf(month, day)
  const answer = nameAt(WEEKDAYS, weekday)
  return {
    text: `Em que dia da semana cai o dia ${day}?`,
    figure: calendar(month),
    input: 'choice',
    answer,
    mistakes: [1, -1, 2, -2, 3, -3].map((gap) => [
      nameAt(WEEKDAYS, weekday + gap),
      Math.abs(gap) === 1 ? 'Olhou a coluna vizinha.' : 'Olhou outra coluna.',
    ]),
    explanation: [
      `Ache o ${day} e suba pela coluna dele.`,
      `No alto está escrito “${answer.slice(0, 3)}”, de ${answer}.`,
    ],
    hint: calendar({
      ...month,
      ringed: [day],
      shaded: columnOf(month, weekday).filter((one) => one < day),
    }),
  }
})

const ORDINALS = ['primeir', 'segund', 'terceir', 'últim']

const nthWeekday = form(
  { ...months, weekday: range(0, 6), nth: range(0, 3) },
  ({ weekday, nth, ...month }) => {
    const column = columnOf(month, weekday)
    const day = column[nth === 3 ? column.length - 1 : nth] as number
    const [name, o] = [nameAt(WEEKDAYS, weekday), weekday % 6 === 0 ? 'o' : 'a']
    const asked = `${o} ${ORDINALS[nth]}${o}`
    const slips: [number, string][] = [
      [day - 7, 'Contou uma linha a menos.'],
      [day + 7, 'Contou uma linha a mais.'],
      [day - 1, 'Olhou a coluna vizinha.'],
      [day + 1, 'Olhou a coluna vizinha.'],
    ]
    return {
      text: `Marque ${asked} ${name}${o === 'a' ? '-feira' : ''} do mês.`,
      board: calendarBoard(month),
      answer: day,
      mistakes: slips.filter(([other]) => other >= 1 && other <= daysIn(month)),
      explanation: [
        `Na coluna “${name.slice(0, 3)}” estão os dias ${listed(column)}.`,
        `${capitalised(asked)} ${name} é o dia ${day}.`,
      ],
      hint: calendar({ ...month, ringed: [day], shaded: column.filter((one) => one !== day) }),
    }
  },
  // "A segunda segunda-feira" would only confuse.
  ({ weekday, nth }) => weekday !== 1 || nth !== 1,
)

const monthOfDate = form(
  days,
  ({ day, month, year }) => ({
    text: `Qual é o mês da data ${written(day, month, year)}?`,
    input: 'choice',
    answer: nameAt(MONTHS, month - 1),
    mistakes: [
      day <= 12 && [nameAt(MONTHS, day - 1), 'Trocou o dia com o mês.'],
      ...[1, -1, 2, -2].map(
        (gap) => [nameAt(MONTHS, month - 1 + gap), 'Errou a contagem dos meses.'] as const,
      ),
    ],
    explanation: [`O mês é o número do meio: ${twoDigits(month)}.`, monthStep(month)],
    hint: wholeOf(YEAR, month - 1),
  }),
  ({ day, month }) => day !== month,
)

const inWords = (day: number, month: number, year: number): string =>
  `${day === 1 ? '1º' : day} de ${nameAt(MONTHS, month - 1)} de ${year}`

const partsInOrder = form(
  days,
  ({ day, month, year }) => {
    const pieces = [twoDigits(day), twoDigits(month), String(year)]
    return {
      text: `Monte a data ${inWords(day, month, year)} com números.`,
      input: 'order',
      answer: pieces.join(THEN),
      mistakes: [[[pieces[1], pieces[0], pieces[2]].join(THEN), 'Trocou o dia com o mês.']],
      explanation: [
        monthStep(month),
        `Primeiro vem o dia, depois o mês e o ano: ${written(day, month, year)}.`,
      ],
    }
  },
  ({ day, month }) => day !== month,
)

/** As a class writes it on the board each morning. */
const dateOfRing = form(
  { ...days, way: [1, -1], isSwapped: [true, false] },
  ({ day, month, year, way, isSwapped }) => {
    const weekday = weekdayOf({ year, month }, day)
    const [name, next] = [nameAt(WEEKDAYS, weekday), nameAt(WEEKDAYS, weekday + way)]
    const right = written(day, month, year)
    const [wrong, cause] = isSwapped
      ? [written(month, day, year), 'Trocou o dia com o mês.']
      : [written(day, month + way, year), 'Errou o número do mês.']
    return {
      text: 'Como se escreve a data marcada?',
      figure: calendar({ year, month, ringed: [day] }),
      input: 'choice',
      answer: `${name}, ${right}`,
      mistakes: [
        [`${name}, ${wrong}`, cause],
        [`${next}, ${right}`, 'Olhou a coluna vizinha.'],
        [`${next}, ${wrong}`, cause],
      ],
      explanation: [
        `A data é ${name}, ${inWords(day, month, year)}.`,
        monthStep(month),
        `Escreva o dia, o mês e o ano: ${right}.`,
      ],
    }
  },
  ({ day, month, way, isSwapped }) =>
    isSwapped ? day <= 12 && day !== month : month + way >= 1 && month + way <= 12,
)

export const questions = defineQuestions(
  'Cada dia, uma criança acha a data no calendário, sobe pela coluna até o dia da semana e escreve na lousa: por extenso e com números.',
  [
    { title: 'O dia da semana de uma data', forms: [weekdayOfDay] },
    { title: 'Achar um dia no calendário', forms: [nthWeekday] },
    { title: 'Dia, mês e ano', forms: [monthOfDate, partsInOrder] },
    { title: 'Do calendário para a data escrita', forms: [dateOfRing] },
  ],
)
