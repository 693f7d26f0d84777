import type { Random } from '@fliperama/game-loop'
import type { Draft } from '../../draft.ts'
import { barChart } from '../../figures/charts/bars.ts'
import { columns } from '../../figures/charts/columns.ts'
import { table } from '../../figures/table.ts'
import { defineQuestions } from '../../forms.ts'
import { capitalised } from '../../writing.ts'
import { seeded } from '../seeded.ts'
import { miscalculated, misexchanged } from '../slips.ts'
import { added, inAll, sumOf, together } from './adding-up.ts'
import { raising } from './raising.ts'
import { difference, misread, told } from './reading.ts'
import { type Entry, nameOf, type Survey, surveyOf, thingsOf, topic } from './survey.ts'
import { type TwoWay, twoWayOf } from './two-way.ts'

const TOPICS = [
  topic(
    'Campanha do agasalho',
    'Quantos casacos',
    'foram doados',
    'em abril, em maio, em junho, em julho',
  ),
  topic(
    'Picolés vendidos',
    'Quantos picolés',
    'foram vendidos',
    'na quinta, na sexta, no sábado, no domingo',
  ),
  topic(
    'Mutirão da limpeza',
    'Quantas latinhas',
    'foram recolhidas',
    'na praça, na praia, no campo, na feira',
  ),
  topic(
    'Pontos da gincana',
    'Quantos pontos',
    'foram feitos',
    'na corrida, na dança, no boliche, na mímica',
  ),
  topic(
    'Horta da escola',
    'Quantas cenouras',
    'foram colhidas',
    'na segunda, na terça, na quarta, na quinta',
  ),
]
const TEAMS = ['pela turma A', 'pela turma B'] as const

const surveyed = (one: Survey['topic'], random: Random): Survey =>
  surveyOf(one, random, { step: random.pick([2, 5, 10]) })

const inChart = (ask: (survey: Survey, random: Random) => Draft) =>
  seeded(TOPICS, (one, random) => {
    const survey = surveyed(one, random)
    return { ...ask(survey, random), figure: random.pick([columns, barChart])(survey.chart) }
  })

function toGoal({ topic, step, entries }: Survey, random: Random): Draft {
  const sum = sumOf(entries)
  const goal = 10 * (Math.ceil(sum / 10) + random.integer(1, step))
  return {
    text: `A meta era de ${goal} ${thingsOf(topic)} ao todo. ${topic.counted} faltaram para a meta?`,
    answer: goal - sum,
    mistakes: [
      [sum, 'Achou o total, mas não o que falta.'],
      [goal - sum + (entries[0] as Entry).value, 'Deixou uma categoria de fora.'],
      ...misread(goal - sum, step),
    ],
    explanation: [`O total é ${added(entries)}`, `${goal} − ${sum} = ${goal - sum}.`],
  }
}

const inTable = (ask: (both: TwoWay) => Draft) =>
  seeded(TOPICS, (one, random) => {
    const both = twoWayOf(one, TEAMS, random, { size: 3, lines: 45 })
    return { figure: table(both.table), ...ask(both) }
  })

const sum = (entries: Entry[], other: Entry[]): Draft => ({
  answer: sumOf(entries),
  mistakes: [
    [sumOf(other), 'Trocou a linha com a coluna.'],
    [sumOf(entries.slice(1)), 'Deixou um número de fora.'],
    ...misexchanged(sumOf(entries)),
    ...miscalculated(sumOf(entries)),
  ],
  explanation: [`${told(entries)}.`, added(entries)],
})

const rowTotal = ({ own: { topic, picked, entries }, across }: TwoWay): Draft => ({
  ...sum(across, entries),
  text: `Juntando as duas turmas, ${topic.counted.toLowerCase()} ${topic.did} ${picked[0].place}?`,
})

const columnTotal = ({ own: { topic, entries }, across, group }: TwoWay): Draft => ({
  ...sum(entries, across),
  text: `${topic.counted} ${topic.did} ${group} ao todo?`,
})

function smudged({ own: { topic, entries, picked }, group, table: { rows } }: TwoWay): Draft {
  const [[one, ...known], all] = [picked, sumOf(entries)]
  const column = rows[0]?.indexOf(nameOf(group))
  const hide = (row: string[]) =>
    row.map((cell, at) => (row[0] === one.name && at === column ? '?' : cell))
  return {
    text: `Ao todo, ${all} ${thingsOf(topic)} ${topic.did} ${group}. Que número falta na tabela?`,
    figure: table({ headings: 'both', rows: rows.map(hide) }),
    answer: one.value,
    mistakes: [
      [sumOf(known), 'Somou os números conhecidos e parou aí.'],
      [all - known[0].value, 'Deixou um número de fora.'],
      ...misexchanged(one.value),
      ...miscalculated(one.value),
    ],
    explanation: [
      `Na coluna ${nameOf(group)} já há ${added(known)}`,
      `${all} − ${sumOf(known)} = ${one.value}.`,
    ],
  }
}

const byTotal = seeded(TOPICS, (one, random) => {
  const survey = surveyed(one, random)
  const [[{ value }, ...known], all] = [survey.picked, sumOf(survey.entries)]
  return {
    ...raising(survey, columns),
    text: `Ao todo, foram ${all} ${thingsOf(one)}. Suba a coluna que falta.`,
    explanation: [
      `As outras colunas somam ${added(known)}`,
      `${all} − ${sumOf(known)} = ${value}.`,
    ],
  }
})

const byComparing = seeded(TOPICS, (one, random) => {
  const survey = surveyed(one, random)
  const [{ place, value }, other] = survey.picked
  const [gap, isMore] = [Math.abs(value - other.value), value > other.value]
  return {
    ...raising(survey, columns),
    text: `${capitalised(place)} foram ${gap} ${thingsOf(one)} a ${isMore ? 'mais' : 'menos'} do que ${other.place}. Suba a coluna que falta.`,
    explanation: [`${told([other])}.`, `${other.value} ${isMore ? '+' : '−'} ${gap} = ${value}.`],
  }
})

export const questions = defineQuestions(
  'Antes de qualquer conta, peça que escrevam sobre cada coluna o valor dela. Só depois decidam se a pergunta pede juntar, comparar ou completar.',
  [
    { title: 'Juntar e comparar duas categorias', forms: [together, difference].map(inChart) },
    { title: 'O total e o que falta para a meta', forms: [inAll, toGoal].map(inChart) },
    {
      title: 'Totais na tabela de dupla entrada',
      forms: [rowTotal, columnTotal, smudged].map(inTable),
    },
    { title: 'Descobrindo a coluna que falta', forms: [byTotal, byComparing] },
  ],
)
