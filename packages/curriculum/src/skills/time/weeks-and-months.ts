import type { Draft } from '../../draft.ts'
import { leaves } from '../../figures/time/leaves.ts'
import { MONTHS, nameAt, WEEKDAYS } from '../../figures/time/names.ts'
import { PERIODS, type Period, skies } from '../../figures/time/sky.ts'
import { defineQuestions, type Form, form, range } from '../../forms.ts'
import { THEN } from '../../question.ts'
import { capitalised, counted, listed } from '../../writing.ts'
import { PEOPLE } from '../people.ts'
import { miscounted } from '../slips.ts'
import { type Cycle, namesOnTheWay, WEEK, wholeOf, wrongNames, YEAR } from './cycles.ts'

const MOMENTS: [string, Period][] = [
  ['vê o sol nascer', 'manhã'],
  ['almoçou ao meio-dia e foi brincar', 'tarde'],
  ['olha as estrelas no céu', 'noite'],
  ['acorda e diz “bom dia”', 'manhã'],
  ['brinca ao sol, depois do almoço', 'tarde'],
  ['já jantou e vai dormir', 'noite'],
  ['brinca ao sol, antes do almoço', 'manhã'],
  ['lancha entre o almoço e o pôr do sol', 'tarde'],
  ['vê que o sol se pôs e já escureceu', 'noite'],
]

const WHEN = {
  manhã: 'A manhã vai do nascer do sol até o meio-dia, a hora do almoço.',
  tarde: 'A tarde vai do meio-dia, a hora do almoço, até o sol se pôr.',
  noite: 'A noite começa quando o sol se põe e o céu escurece.',
}

const periodIs = (answer: Period, text: string): Draft => ({
  text: `${text} É manhã, tarde ou noite?`,
  input: 'choice',
  answer,
  mistakes: PERIODS.map((period) => [period, 'Confundiu as partes do dia.']),
  explanation: [WHEN[answer], `Então é ${answer}.`],
})

const byMoment = form({ moment: MOMENTS, who: PEOPLE }, ({ moment: [doing, period], who }) => ({
  ...periodIs(period, `${who.name} ${doing}.`),
  pictures: Object.fromEntries(PERIODS.map((one) => [one, skies({ periods: [one] })])),
  hint: skies({ periods: PERIODS }),
}))

const byHour = form({ period: PERIODS, after: range(1, 5) }, ({ period, after }) => {
  const first = 6 + 6 * PERIODS.indexOf(period)
  return {
    ...periodIs(period, `São ${first + after} horas.`),
    figure: skies({ periods: PERIODS, timed: true }),
    explanation: [
      `O ${first + after} fica entre o ${first} e o ${first + 6}.`,
      `Então é ${period}.`,
    ],
  }
})

const NEAR_DAYS = [
  [1, 'será amanhã'],
  [-1, 'foi ontem'],
  [2, 'será depois de amanhã'],
  [-2, 'foi anteontem'],
] as const

const nearDay = form({ today: range(0, 6), near: NEAR_DAYS }, ({ today, near: [steps, asked] }) => {
  const [name, answer] = [nameAt(WEEKDAYS, today), nameAt(WEEKDAYS, today + steps)]
  const heads = ['anteontem', 'ontem', 'hoje', 'amanhã', 'depois']
  const shown = steps > 0 ? [0, 1, 2] : [-2, -1, 0]
  return {
    text: `Hoje é ${name}. Que dia ${asked}?`,
    figure: leaves(
      shown.map((gone) => ({
        head: heads[gone + 2] as string,
        text: gone === 0 ? name : gone === steps ? '?' : '',
      })),
    ),
    input: 'choice',
    answer,
    mistakes: wrongNames(WEEK, today, steps),
    explanation: [
      `${steps > 0 ? 'Avance' : 'Volte'} ${counted(Math.abs(steps), 'dia')}: ${namesOnTheWay(WEEK, today, steps)}.`,
      `${capitalised(asked.replace(/(\S+) (.*)/, '$2 $1'))} ${answer}.`,
    ],
    hint: wholeOf(WEEK, today, today + steps),
  }
})

const nearMonth = form({ month: range(0, 11), way: [1, -1] }, ({ month, way }) => {
  const [name, answer] = [nameAt(MONTHS, month), nameAt(MONTHS, month + way)]
  const said = `logo ${way > 0 ? 'depois' : 'antes'} de ${name}`
  const pair = [
    { head: 'este mês', text: name },
    { head: way > 0 ? 'seguinte' : 'anterior', text: '?' },
  ]
  return {
    text: `Que mês vem ${said}?`,
    figure: leaves(way > 0 ? pair : pair.reverse()),
    input: 'choice',
    answer,
    mistakes: wrongNames(YEAR, month, way),
    explanation: [
      MONTHS[month + way]
        ? `Diga os meses em ordem, até passar por ${name}.`
        : 'Quando dezembro acaba, outro ano começa em janeiro.',
      `${capitalised(said)} vem ${answer}.`,
    ],
    hint: wholeOf(YEAR, month, month + way),
  }
})

const ordered = (cycle: Cycle, farthest: number): Form =>
  form(
    { first: range(0, cycle.names.length - 3), gap: range(1, farthest), next: range(1, farthest) },
    ({ first, gap, next }) => {
      const places = [first, first + gap, first + gap + next]
      const pieces = places.map((place) => nameAt(cycle.names, place))
      return {
        text: `${capitalised(cycle.whole)} começa ${cycle === WEEK ? 'no' : 'em'} ${cycle.names[0]}. Ponha estes ${cycle.many} em ordem.`,
        input: 'order',
        answer: pieces.join(THEN),
        mistakes: [[[...pieces].reverse().join(THEN), 'Ordenou ao contrário.']],
        explanation: [
          `Diga os ${cycle.many} em ordem, desde ${cycle.names[0]}.`,
          `Aparecem ${listed(pieces)}.`,
        ],
        hint: wholeOf(cycle, ...places),
      }
    },
    ({ first, gap, next }) => first + gap + next < cycle.names.length,
  )

const toComplete = (cycle: Cycle): Form =>
  form({ gone: range(2, cycle.names.length - 1) }, ({ gone }) => {
    const { names, one, many, whole } = cycle
    const left = names.length - gone
    return {
      text: `Já passaram ${gone} ${many}. Quantos faltam para completar ${whole}?`,
      figure: leaves(names.slice(0, gone).map((text, at) => ({ head: `${at + 1}º ${one}`, text }))),
      answer: left,
      mistakes: [
        [gone, 'Contou os que passaram, e não os que faltam.'],
        [19 - names.length - gone, 'Confundiu os dias da semana com os meses do ano.'],
        ...miscounted(left),
      ],
      explanation: [
        `${capitalised(whole)} tem ${names.length} ${many}.`,
        `${names.length} − ${gone} = ${left}.`,
      ],
      hint: wholeOf(cycle, ...names.map((_, place) => place).slice(gone)),
    }
  })

const byPlace = (cycle: Cycle): Form =>
  form({ place: range(0, cycle.names.length - 1) }, ({ place }) => {
    const { names, one, many, whole } = cycle
    const answer = nameAt(names, place)
    return {
      text: `Qual é o ${place + 1}º ${one} d${whole}?`,
      input: 'choice',
      answer,
      mistakes: [1, -1, 2, -2, 3].map((gap) => [
        nameAt(names, place + gap),
        gap === 1 ? `Não contou o primeiro ${one}.` : 'Perdeu-se na contagem.',
      ]),
      explanation: [
        `Conte os ${many} nos dedos, desde ${names[0]}.`,
        `O ${place + 1}º é ${answer}.`,
      ],
      hint: wholeOf(cycle, place),
    }
  })

export const questions = defineQuestions(
  'Comece cada aula pelo calendário da sala: que dia é hoje, qual foi ontem e qual será amanhã. Façam uma roda com os dias e outra com os meses, para ver que eles recomeçam.',
  [
    { title: 'Manhã, tarde e noite', forms: [byMoment, byHour] },
    { title: 'Os dias da semana', forms: [nearDay, ordered(WEEK, 2)] },
    { title: 'Os meses do ano', forms: [nearMonth, ordered(YEAR, 3)] },
    {
      title: 'Sete dias, doze meses',
      forms: [toComplete(WEEK), toComplete(YEAR), byPlace(WEEK), byPlace(YEAR)],
    },
  ],
)
